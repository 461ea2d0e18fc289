package dev.shortline.link;

import dev.shortline.platform.http.Problem;
import io.quarkus.runtime.Startup;
import io.quarkus.runtime.configuration.ConfigurationException;
import jakarta.inject.Singleton;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The operator's policy on where visitors may be sent. Every destination of every kind passes through here. */
@Singleton
@Startup
public final class Destinations {
    /** These run or read something in the visitor's browser rather than going anywhere. */
    private static final Set<String> NEVER = Set.of("javascript", "vbscript", "data", "blob", "file");

    private final Set<String> schemes = new HashSet<>(Set.of("http", "https", "mailto", "tel", "sms"));
    private final Set<String> allowedHosts;
    private final Set<String> deniedHosts;

    Destinations(LinkSettings settings) {
        settings.extraSchemes()
                .orElse(List.of())
                .forEach(scheme -> schemes.add(scheme.strip().toLowerCase(Locale.ROOT)));
        allowedHosts = hosts("SHORTLINE_ALLOWED_HOSTS", settings.allowedHosts());
        deniedHosts = hosts("SHORTLINE_DENIED_HOSTS", settings.deniedHosts());
    }

    public Destination check(String field, @Nullable String typed) {
        Destination destination = Destination.parse(field, Problem.require(field, typed));
        checkScheme(field, destination.scheme());
        checkHost(field, destination.host());
        return destination;
    }

    private void checkScheme(String field, String scheme) {
        if (NEVER.contains(scheme)) {
            throw Problem.invalid(field, "The scheme \"" + scheme + "\" is never allowed.");
        } else if (!schemes.contains(scheme)) {
            throw Problem.invalid(
                    field,
                    "The scheme \"" + scheme
                            + "\" is not allowed. The operator can add it to SHORTLINE_EXTRA_SCHEMES.");
        }
    }

    private void checkHost(String field, String host) {
        if (covers(deniedHosts, host)) {
            throw Problem.invalid(field, "Links to " + host + " are not allowed (SHORTLINE_DENIED_HOSTS).");
        } else if (!host.isEmpty() && !allowedHosts.isEmpty() && !covers(allowedHosts, host)) {
            throw Problem.invalid(field, "Links to " + host + " are not allowed (SHORTLINE_ALLOWED_HOSTS).");
        }
    }

    private static boolean covers(Set<String> hosts, String host) {
        int dot = host.indexOf('.');
        return hosts.contains(host) || (dot >= 0 && covers(hosts, host.substring(dot + 1)));
    }

    private static Set<String> hosts(String setting, Optional<List<String>> names) {
        return names.orElse(List.of()).stream()
                .map(name -> Urls.asciiHost(name.strip())
                        .orElseThrow(() -> new ConfigurationException(
                                setting + " takes host names such as example.com, not " + name)))
                .map(Urls::foldHost)
                .collect(Collectors.toSet());
    }
}
