package dev.shortline.platform.http;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.netty.handler.codec.http.HttpResponseStatus;
import java.util.List;

/** A whole answer to a visitor. Its length is added when it is sent. */
@SuppressWarnings("ArrayRecordComponent") // Replies are never compared.
public record Reply(int status, List<Header> headers, byte[] body) {
    private static final byte[] NOTHING = {};
    private static final int USUAL_HEAD_CHARS = 320;

    /** The name is a constant of ours. The value may hold users' text, so it must not be able to end its line. */
    public record Header(String name, String value) {
        public Header {
            if (value.indexOf('\r') >= 0 || value.indexOf('\n') >= 0) {
                throw new IllegalArgumentException("The header " + name + " has a line break");
            }
        }
    }

    public static Reply of(int status, List<Header> headers, String body) {
        return new Reply(status, headers, body.getBytes(UTF_8));
    }

    public static Reply empty(int status, List<Header> headers) {
        return new Reply(status, headers, NOTHING);
    }

    /** All that precedes the body in HTTP/1.1. */
    byte[] head() {
        var head = new StringBuilder(USUAL_HEAD_CHARS).append("HTTP/1.1 ").append(status);
        head.append(' ').append(HttpResponseStatus.valueOf(status).reasonPhrase());
        for (Header header : headers) {
            head.append("\r\n").append(header.name()).append(": ").append(header.value());
        }
        head.append("\r\ncontent-length: ").append(body.length).append("\r\n\r\n");
        return head.toString().getBytes(US_ASCII);
    }
}
