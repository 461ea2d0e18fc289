package dev.shortline.platform.http;

import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;

@Schema(name = "Problem", description = "An error, as RFC 9457 describes. Programs should decide by `code`.")
public record ProblemDetails(
        String type, String title, int status, String code, String detail, List<FieldError> errors) {}
