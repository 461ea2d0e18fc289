package dev.shortline.redirect;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.shortline.link.Code;
import dev.shortline.link.Urls;
import dev.shortline.platform.http.Exchange;
import dev.shortline.visitor.Visitor;
import io.vertx.core.http.HttpMethod;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One request to a short link.
 *
 * @param code empty when the path could be no link's
 * @param asksWhere whether the path ends in a plus, which asks where the link goes
 * @param password what was typed into the link's form, if this is its answer
 */
record Visit(
        HttpMethod method,
        Optional<Code> code,
        boolean asksWhere,
        Query query,
        Visitor visitor,
        @Nullable String password) {

    static Visit of(Exchange exchange, Visitor visitor, @Nullable String password) {
        String path = Code.withoutTrailingPunctuation(
                Urls.decode(escaped(exchange.path().substring(1))));
        boolean asksWhere = path.endsWith("+");
        Optional<Code> code = Code.visited(asksWhere ? path.substring(0, path.length() - 1) : path);
        String typed = exchange.query();
        Query query = typed == null ? Query.NONE : Query.parse(escaped(typed));
        return new Visit(exchange.method(), code, asksWhere, query, visitor, password);
    }

    boolean isHead() {
        return method.equals(HttpMethod.HEAD);
    }

    /** Some clients send UTF-8 unescaped, which the server reads as one character per byte. */
    private static String escaped(String raw) {
        return Urls.isAscii(raw) ? raw : Urls.encode(new String(raw.getBytes(ISO_8859_1), UTF_8));
    }
}
