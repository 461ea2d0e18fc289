package dev.shortline.link;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

@Schema(
        description = "Sends some visitors elsewhere. Every condition given must hold, and within a list any one value."
                + " The first rule that matches wins. A rule has either `url` or `split`.")
@JsonInclude(JsonInclude.Include.NON_NULL)
public record Rule(
        @Schema(description = "desktop, mobile or tablet") @Nullable
        List<String> device,

        @Schema(description = "Names as reports show them, such as iOS or Android") @Nullable
        List<String> os,

        @Schema(description = "ISO 3166 codes, such as DE") @Nullable
        List<String> country,

        @Schema(description = "Tags such as de or pt-BR") @Nullable
        List<String> language,

        @Schema(description = "Parameters of the visit and their values; * is any value") @Nullable
        Map<String, String> query,

        @Nullable Instant from,
        @Nullable Instant until,
        @Nullable String url,
        @Nullable List<Variant> split) {

    @Schema(description = "One side of a split. It gets visitors in proportion to its weight.")
    public record Variant(String url, int weight) {}
}
