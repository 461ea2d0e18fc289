package dev.shortline.platform.http;

import com.dynatrace.hash4j.hashing.Hashing;
import jakarta.ws.rs.core.HttpHeaders;
import java.util.Arrays;
import org.jboss.resteasy.reactive.RestResponse;
import org.jspecify.annotations.Nullable;

/** Entity tags made from a record of a resource's version, or of its writable fields. */
public final class ETags {
    private ETags() {}

    public static <T> RestResponse<T> ok(T body, Record state) {
        return RestResponse.ResponseBuilder.ok(body)
                .header(HttpHeaders.ETAG, of(state))
                .build();
    }

    /**
     * Fails with 412 when an {@code If-Match} header was sent and names another state. A proxy that compresses an
     * answer marks its tag as weak, and the tag still names the same state.
     */
    public static void requireMatch(@Nullable String ifMatch, Record state) {
        String current = of(state);
        if (ifMatch != null
                && Arrays.stream(ifMatch.split(","))
                        .map(String::strip)
                        .noneMatch(tag -> tag.equals("*") || tag.equals(current) || tag.equals("W/" + current))) {
            throw Problem.of(412, "precondition-failed", "This has changed since it was read. Read it again.");
        }
    }

    public static String of(Record state) {
        return '"' + Long.toHexString(Hashing.komihash5_0().hashCharsToLong(state.toString())) + '"';
    }
}
