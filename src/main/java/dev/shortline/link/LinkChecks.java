package dev.shortline.link;

import dev.shortline.platform.http.Problem;
import dev.shortline.platform.http.Texts;
import jakarta.inject.Singleton;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.BinaryOperator;
import org.jspecify.annotations.Nullable;

/** Turns a draft into a link's content, or refuses it. It asks no service, and leaves the password to its caller. */
@Singleton
final class LinkChecks {
    private static final int MOST_ALIASES = 50;
    private static final int MOST_TAGS = 50;
    private static final Set<Integer> REDIRECT_STATUSES = Set.of(301, 302, 303, 307, 308);

    private final Destinations destinations;
    private final ShortUrls shortUrls;

    LinkChecks(Destinations destinations, ShortUrls shortUrls) {
        this.destinations = destinations;
        this.shortUrls = shortUrls;
    }

    /** The given code serves when the draft names none. */
    LinkContent check(LinkDraft draft, Code otherwise) {
        Names names = names(draft, otherwise);
        Routing routing = routing(draft, (field, url) -> destination(field, url, names));
        return new LinkContent(names, labels(draft), routing, Boolean.TRUE.equals(draft.monitored()));
    }

    private Names names(LinkDraft draft, Code otherwise) {
        Code code = draft.code() == null ? otherwise : Code.parse("code", draft.code());
        Set<String> seen = new HashSet<>(Set.of(code.folded()));
        List<Code> aliases = FieldLists.check("aliases", draft.aliases(), MOST_ALIASES, Code::parse).stream()
                .filter(alias -> seen.add(alias.folded()))
                .toList();
        return new Names(domain(draft.domain()), code, aliases);
    }

    private String domain(@Nullable String typed) {
        if (typed == null || typed.isBlank()) {
            return "";
        }
        return Urls.asciiHost(typed.strip())
                .map(host -> shortUrls.domain(Urls.foldHost(host)))
                .orElseThrow(() -> Problem.invalid("domain", "This must be a host name, such as go.example.com."));
    }

    private static Labels labels(LinkDraft draft) {
        List<String> tags = FieldLists.check("tags", draft.tags(), MOST_TAGS, LinkChecks::tag);
        return new Labels(
                Texts.optional("title", draft.title(), 500),
                Texts.optional("notes", draft.notes(), 10_000),
                image("iconUrl", draft.iconUrl()),
                tags.stream().distinct().toList());
    }

    static String tag(String field, String typed) {
        return Texts.required(field, typed, 100);
    }

    private static Routing routing(LinkDraft draft, BinaryOperator<String> destination) {
        if (draft.startsAt() != null
                && draft.expiresAt() != null
                && !draft.startsAt().isBefore(draft.expiresAt())) {
            throw Problem.invalid("expiresAt", "This must be after `startsAt`.");
        }
        if (draft.maxClicks() != null && draft.maxClicks() < 1) {
            throw Problem.invalid("maxClicks", "This must be 1 or more. Leave it out for no limit.");
        }
        String fallback = draft.fallbackUrl();
        return new Routing(
                destination.apply("url", Problem.require("url", draft.url())),
                redirectStatus(Objects.requireNonNullElse(draft.redirectStatus(), 302)),
                Boolean.FALSE.equals(draft.enabled()),
                draft.startsAt(),
                draft.expiresAt(),
                draft.maxClicks(),
                fallback == null || fallback.isBlank() ? null : destination.apply("fallbackUrl", fallback),
                null,
                Boolean.TRUE.equals(draft.forwardQuery()),
                new RuleChecks(destination).check(draft.rules()),
                socialCard(draft.socialCard()));
    }

    private String destination(String field, String typed, Names names) {
        Destination destination = destinations.check(field, typed);
        if (shortUrls
                .addressOf(destination)
                .filter(address -> names.addresses().contains(address))
                .isPresent()) {
            throw Problem.invalid(field, "This is the short link itself, so visitors would go round in a loop.");
        }
        return destination.url();
    }

    private static int redirectStatus(int status) {
        if (!REDIRECT_STATUSES.contains(status)) {
            throw Problem.invalid("redirectStatus", "This must be 301, 302, 303, 307 or 308.");
        }
        return status;
    }

    private static @Nullable SocialCard socialCard(@Nullable SocialCard card) {
        if (card == null) {
            return null;
        }
        SocialCard checked = new SocialCard(
                Texts.optional("socialCard.title", card.title(), 200),
                Texts.optional("socialCard.description", card.description(), 1_000),
                image("socialCard.image", card.image()));
        return checked.equals(new SocialCard(null, null, null)) ? null : checked;
    }

    private static @Nullable String image(String field, @Nullable String typed) {
        if (typed == null || typed.isBlank()) {
            return null;
        }
        Destination image = Destination.parse(field, typed);
        if (!image.isWeb()) {
            throw Problem.invalid(field, "An image needs an http or https URL.");
        }
        return image.url();
    }
}
