package dev.shortline.platform.http;

import io.netty.handler.codec.http.HttpResponseStatus;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A refusal that the caller is meant to read. Throw it anywhere below a resource; it is answered as RFC 9457. */
public final class Problem extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final transient ProblemDetails details;
    private final @Nullable Duration retryAfter;

    private Problem(int status, String code, String detail, List<FieldError> errors, @Nullable Duration retryAfter) {
        super(detail, null, false, false);
        String title = HttpResponseStatus.valueOf(status).reasonPhrase();
        this.details = new ProblemDetails("about:blank", title, status, code, detail, errors);
        this.retryAfter = retryAfter;
    }

    /** The code is part of the API: lower case with hyphens, and never changed once released. */
    public static Problem of(int status, String code, String detail) {
        return new Problem(status, code, detail, List.of(), null);
    }

    /** A problem that one field caused. The detail is a sentence that can stand beside that field. */
    public static Problem of(int status, String code, String field, String detail) {
        return new Problem(status, code, field + ": " + detail, List.of(new FieldError(field, detail)), null);
    }

    public static Problem invalid(String field, String detail) {
        return of(400, "invalid", field, detail);
    }

    public static Problem malformed(String detail) {
        return of(400, "malformed", detail);
    }

    public static Problem unauthorized(String detail) {
        return of(401, "unauthorized", detail);
    }

    public static Problem forbidden(String detail) {
        return of(403, "forbidden", detail);
    }

    /** Also for what belongs to someone else, so that its existence stays unknown. */
    public static Problem notFound(String thing) {
        return of(404, "not-found", "There is no such " + thing + ".");
    }

    public static Problem taken(String field, String detail) {
        return of(409, "taken", field, detail);
    }

    public static Problem clientLeft() {
        return of(408, "request-timeout", "The client has left, or has kept the server waiting too long.");
    }

    public static Problem tooLarge(String detail) {
        return of(413, "too-large", detail);
    }

    public static Problem tooManyRequests(String detail, Duration retryAfter) {
        return new Problem(429, "too-many-requests", detail, List.of(), retryAfter);
    }

    public static Problem unavailable(String detail) {
        return new Problem(503, "unavailable", detail, List.of(), Duration.ofSeconds(1));
    }

    /** For a status that the framework chose. */
    static Problem ofStatus(int status) {
        String phrase = HttpResponseStatus.valueOf(status).reasonPhrase();
        return of(status, phrase.toLowerCase(Locale.ROOT).replace(' ', '-'), phrase + ".");
    }

    /** Fails with {@link #invalid} when a required field was left out. */
    public static <T> T require(String field, @Nullable T value) {
        if (value == null) {
            throw invalid(field, "This field is required.");
        }
        return value;
    }

    public ProblemDetails details() {
        return details;
    }

    public @Nullable Duration retryAfter() {
        return retryAfter;
    }
}
