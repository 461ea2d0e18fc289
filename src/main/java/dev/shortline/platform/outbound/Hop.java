package dev.shortline.platform.outbound;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.shortline.platform.outbound.NoAnswer.Reason;
import io.vertx.core.http.RequestOptions;
import io.vertx.core.net.SocketAddress;
import java.net.InetAddress;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLDecoder;
import java.util.Base64;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One URL on a call's way. It rests on {@code java.net.URL}, since {@code URI} refuses much that browsers take. */
final class Hop {
    private final URL url;

    private Hop(@Nullable URL base, String reference) {
        try {
            url = new URL(base, reference);
        } catch (MalformedURLException | IllegalArgumentException malformed) {
            throw notForTheWeb();
        }
        if (!url.getProtocol().matches("https?") || url.getHost().isEmpty() || port() < 1 || port() > 65_535) {
            throw notForTheWeb();
        }
    }

    static Hop first(String url) {
        return new Hop(null, url);
    }

    /** {@code URL} would drop the last segment of the path before a bare query. */
    Hop next(String location) {
        return new Hop(url, escape(location.startsWith("?") ? url.getPath() + location : location));
    }

    String host() {
        return url.getHost();
    }

    int port() {
        return url.getPort() < 0 ? url.getDefaultPort() : url.getPort();
    }

    /** The socket goes to the address; the Host header, SNI and the certificate check go by the name. */
    RequestOptions at(InetAddress address) {
        RequestOptions options = new RequestOptions()
                .setServer(SocketAddress.inetSocketAddress(port(), address.getHostAddress()))
                .setSsl(url.getProtocol().equals("https"))
                .setHost(host())
                .setPort(port())
                .setURI((url.getPath().isEmpty() ? "/" : "") + url.getFile());
        return url.getUserInfo() == null ? options : options.putHeader("Authorization", basic(url.getUserInfo()));
    }

    private static String basic(String userInfo) {
        String literal = userInfo.replaceAll("%(?!\\p{XDigit}{2})", "%25").replace("+", "%2B");
        String credentials = URLDecoder.decode(literal.contains(":") ? literal : literal + ":", ISO_8859_1);
        return "Basic " + Base64.getEncoder().encodeToString(credentials.getBytes(ISO_8859_1));
    }

    /** A header arrives with one character to a byte, and servers do put raw UTF-8 and spaces in this one. */
    private static String escape(String location) {
        return location.chars()
                .mapToObj(c -> c > ' ' && c < 0x7f ? Character.toString(c) : "%%%02X".formatted(c))
                .collect(Collectors.joining());
    }

    private static NoAnswer notForTheWeb() {
        return new NoAnswer(Reason.UNHELPFUL, "This leads to something that is no http or https URL.");
    }

    @Override
    public String toString() {
        return url.toString();
    }
}
