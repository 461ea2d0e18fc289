package dev.shortline.link;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.quarkus.runtime.annotations.RegisterForReflection;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** All that the owner has said about how a visit is answered. Its JSON is what Redis holds, so defaults are left out. */
@JsonInclude(JsonInclude.Include.NON_DEFAULT)
@RegisterForReflection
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
