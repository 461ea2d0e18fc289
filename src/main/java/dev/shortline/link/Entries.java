package dev.shortline.link;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.ObjectReader;
import io.vertx.core.json.Json;
import jakarta.inject.Singleton;
import java.io.UncheckedIOException;
import java.util.List;

/**
 * Links and domains as Redis holds them. Most links do nothing but redirect, and are written as {@code status?id url},
 * with {@code ?} if they forward the query and {@code .} if not. That is half the size of their JSON, and far quicker
 * to read. All else is JSON.
 */
@Singleton
final class Entries {
    private static final int STATUS_DIGITS = 3;

    private final ObjectReader targets;
    private final ObjectReader domains;

    /** During an upgrade, a newer replica may have written fields that this one does not know. */
    Entries(ObjectMapper json) {
        ObjectReader tolerant = json.reader().without(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES);
        targets = tolerant.forType(Target.class);
        domains = tolerant.forType(Domain.class);
    }

    static String of(Target target) {
        Routing routing = target.routing();
        if (!target.equals(plain(target.linkId(), routing.url(), routing.redirectStatus(), routing.forwardQuery()))) {
            return Json.encode(target);
        }
        return routing.redirectStatus() + (routing.forwardQuery() ? "?" : ".") + target.linkId() + " " + routing.url();
    }

    static String of(Domain domain) {
        return Json.encode(domain);
    }

    Target target(String entry) {
        if (entry.charAt(0) == '{') {
            return read(targets, entry);
        }
        int space = entry.indexOf(' ');
        return plain(
                Long.parseLong(entry, STATUS_DIGITS + 1, space, 10),
                entry.substring(space + 1),
                Integer.parseInt(entry, 0, STATUS_DIGITS, 10),
                entry.charAt(STATUS_DIGITS) == '?');
    }

    Domain domain(String entry) {
        return read(domains, entry);
    }

    private static Target plain(long linkId, String url, int status, boolean forwardQuery) {
        var routing = new Routing(url, status, false, null, null, null, null, null, forwardQuery, List.of(), null);
        return new Target(linkId, routing, false, false);
    }

    @SuppressWarnings("TypeParameterUnusedInFormals") // The reader knows its type.
    private static <T> T read(ObjectReader reader, String entry) {
        try {
            return reader.readValue(entry);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }
}
