package dev.shortline.transfer;

import static dev.shortline.transfer.Transfers.await;

import dev.shortline.link.Directory;
import dev.shortline.link.ShortUrls;
import dev.shortline.link.Urls;
import dev.shortline.platform.Futures;
import dev.shortline.platform.http.Problem;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Which of our domains stands for each host in one file. Nobody can bring bit.ly along, so its codes come to ours. */
final class Domains {
    private static final int MOST_REMEMBERED = 1_000;
    private static final int LONGEST_NAME = 253;

    private final Directory directory;
    private final ShortUrls shortUrls;
    private final Map<String, Optional<String>> known = new HashMap<>();
    private final String fallback;

    Domains(Directory directory, ShortUrls shortUrls, @Nullable String fallback) {
        this.directory = directory;
        this.shortUrls = shortUrls;
        this.fallback = fallback == null
                ? ""
                : registered(fallback)
                        .orElseThrow(() -> Problem.invalid("domain", "This is not registered. An admin can add it."));
    }

    /** Gives the domain as it is stored, and warns when that is not the one named. */
    String of(@Nullable String host, Consumer<String> warn) {
        Optional<String> own = host == null ? Optional.of(fallback) : registered(host);
        if (own.isEmpty()) {
            warn.accept("The domain \"" + host + "\" is not registered here, so \"" + host(fallback)
                    + "\" takes its place. To keep it, have an admin register it before you import.");
        }
        return own.orElse(fallback);
    }

    Optional<String> registered(String host) {
        if (host.length() > LONGEST_NAME) {
            throw Problem.invalid("domain", "This must be a host name, such as go.example.com.");
        } else if (known.size() == MOST_REMEMBERED) {
            known.clear();
        }
        return known.computeIfAbsent(host, this::lookUp);
    }

    String host(String domain) {
        return shortUrls.host(domain);
    }

    private Optional<String> lookUp(String host) {
        return Urls.asciiHost(host.replaceAll("(?i)^https?://|(:\\d+)?/?$", ""))
                .map(name -> shortUrls.domain(Urls.foldHost(name)))
                .filter(domain -> domain.isEmpty()
                        || await(Futures.uni(() -> directory.domain(domain))).isPresent());
    }
}
