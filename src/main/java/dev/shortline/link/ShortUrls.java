package dev.shortline.link;

import dev.shortline.platform.Deployment;
import dev.shortline.platform.http.Problem;
import jakarta.inject.Singleton;
import java.util.Optional;
import java.util.Set;

/** Writes short URLs, and recognises them. Registered domains share the base URL's scheme and port. */
@Singleton
public final class ShortUrls {
    private static final Set<String> LOOPBACK = Set.of("localhost", "127.0.0.1", "[::1]");

    private final Destination base;
    private final String port;

    ShortUrls(Deployment deployment) {
        base = Destination.parse("SHORTLINE_BASE_URL", deployment.baseUrl().toString());
        port = deployment.baseUrl().getPort() < 0 ? "" : ":" + base.port();
    }

    public String of(Names names) {
        return base.scheme() + "://" + host(names.domain()) + port + "/"
                + names.code().text();
    }

    /** The name that users know a domain by. */
    public String host(String domain) {
        return domain.isEmpty() ? base.host() : domain;
    }

    /** The name that a folded host is stored under: empty for the default domain. */
    public String domain(String host) {
        return host.equals(base.host()) || (LOOPBACK.contains(host) && LOOPBACK.contains(base.host())) ? "" : host;
    }

    /** The name that a host, as a user typed it, is stored under. */
    public String parseDomain(String field, String typed) {
        return Urls.asciiHost(typed.strip())
                .map(host -> domain(Urls.foldHost(host)))
                .orElseThrow(() -> Problem.invalid(field, "This must be a host name, such as go.example.com."));
    }

    /** The address meant by a pasted short URL, or by a bare code of the default domain. */
    public Optional<String> addressMeantBy(String pasted) {
        if (!pasted.contains("/")) {
            return Code.visited(pasted).map(code -> code.address(""));
        }
        try {
            return addressOnAnyPort(Destination.parse("url", pasted));
        } catch (Problem notAUrl) {
            return Optional.empty();
        }
    }

    /** The address that a visit to this destination would look up, were it one of ours. */
    Optional<String> addressOf(Destination destination) {
        boolean ourPort = destination.port() == base.port() || (port.isEmpty() && destination.port() == 80);
        return ourPort ? addressOnAnyPort(destination) : Optional.empty();
    }

    private Optional<String> addressOnAnyPort(Destination destination) {
        return Optional.of(destination.path())
                .filter(path -> path.startsWith("/"))
                .flatMap(path -> Code.visited(Urls.decode(path.substring(1))))
                .map(code -> code.address(domain(destination.host())));
    }
}
