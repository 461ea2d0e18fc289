package dev.shortline.link;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** All that the owner has said about how a visit is answered. Its JSON is what Redis holds, so defaults are left out. */
@JsonInclude(JsonInclude.Include.NON_DEFAULT)
public record Routing(
        String url,
        int redirectStatus,
        boolean disabled,
        @Nullable Instant startsAt,
        @Nullable Instant expiresAt,
        @Nullable Long maxClicks,
        @Nullable String fallbackUrl,
        @Nullable String passwordHash,
        boolean forwardQuery,
        List<Rule> rules,
        @Nullable SocialCard socialCard) {

    public Routing {
        rules = rules == null ? List.of() : rules;
    }

    /** Everywhere that a visitor may be sent. */
    Set<String> destinations() {
        Stream<String> ofRules = rules.stream()
                .flatMap(rule -> rule.split() == null
                        ? Stream.of(rule.url())
                        : rule.split().stream().map(Rule.Variant::url));
        return Stream.concat(Stream.concat(Stream.of(url), Stream.ofNullable(fallbackUrl)), ofRules)
                .collect(Collectors.toSet());
    }

    Routing withDisabled(boolean off) {
        return new Routing(
                url,
                redirectStatus,
                off,
                startsAt,
                expiresAt,
                maxClicks,
                fallbackUrl,
                passwordHash,
                forwardQuery,
                rules,
                socialCard);
    }

    Routing withPasswordHash(@Nullable String hash) {
        return new Routing(
                url,
                redirectStatus,
                disabled,
                startsAt,
                expiresAt,
                maxClicks,
                fallbackUrl,
                hash,
                forwardQuery,
                rules,
                socialCard);
    }
}
