package dev.shortline.platform.outbound;

import io.vertx.core.MultiMap;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpHeaders;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.Locale;
import java.util.Objects;
import java.util.zip.GZIPInputStream;
import java.util.zip.InflaterInputStream;

/**
 * An HTTP answer.
 *
 * @param url where it came from, after any redirects
 * @param body as it was sent, up to the client's limit
 */
public record Reply(String url, int status, MultiMap headers, Buffer body) {

    public boolean isSuccess() {
        return status / 100 == 2;
    }

    /** The start of the body, decompressed. A stream that is cut short or corrupt gives what came before that point. */
    public byte[] content(int mostBytes) {
        byte[] content = new byte[mostBytes];
        int length = 0;
        try (InputStream in = decoded()) {
            for (int read = 0; read >= 0 && length < mostBytes; ) {
                read = in.read(content, length, mostBytes - length);
                length += Math.max(read, 0);
            }
            return Arrays.copyOf(content, length);
        } catch (IOException cutShort) {
            return Arrays.copyOf(content, length);
        }
    }

    private InputStream decoded() throws IOException {
        InputStream sent = new ByteArrayInputStream(body.getBytes());
        String encoding = Objects.requireNonNullElse(headers.get(HttpHeaders.CONTENT_ENCODING), "");
        return switch (encoding.toLowerCase(Locale.ROOT)) {
            case "gzip", "x-gzip" -> new GZIPInputStream(sent);
            case "deflate" -> new InflaterInputStream(sent);
            default -> sent;
        };
    }
}
