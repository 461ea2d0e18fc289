package dev.shortline.link.domain;

import dev.shortline.link.Destination;
import dev.shortline.link.Destinations;
import dev.shortline.link.Domain;
import dev.shortline.link.ShortUrls;
import dev.shortline.platform.http.Problem;
import jakarta.inject.Singleton;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Checks what an admin writes about a domain. */
@Singleton
final class DomainChecks {
    private final ShortUrls shortUrls;
    private final Destinations destinations;

    DomainChecks(ShortUrls shortUrls, Destinations destinations) {
        this.shortUrls = shortUrls;
        this.destinations = destinations;
    }

    DomainFields check(DomainFields typed) {
        String name = name(Problem.require("name", typed.name()));
        return new DomainFields(
                name,
                target("rootUrl", typed.rootUrl(), url -> url.host().equals(name) && isRoot(url)),
                target("notFoundUrl", typed.notFoundUrl(), url -> url.host().equals(name) && !isRoot(url)));
    }

    private String name(String typed) {
        String name = shortUrls.parseDomain("name", typed);
        if (name.isEmpty()) {
            throw Problem.taken("name", "This is the default domain, which needs no registration.");
        } else if (!Domain.canBeNamed(name)) {
            throw Problem.invalid("name", "This must be a host name with a dot in it, such as go.example.com.");
        }
        return name;
    }

    private @Nullable String target(String field, @Nullable String typed, Predicate<Destination> mayLoop) {
        if (typed == null || typed.isBlank()) {
            return null;
        }
        Destination destination = destinations.check(field, typed);
        if (mayLoop.test(destination)) {
            throw Problem.invalid(field, "This leads back to the domain, so visitors could go round in a loop.");
        }
        return destination.url();
    }

    private static boolean isRoot(Destination url) {
        return url.path().length() <= 1;
    }
}
