package dev.shortline.link;

import dev.shortline.platform.http.Problem;
import dev.shortline.platform.http.Texts;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.BinaryOperator;
import org.jspecify.annotations.Nullable;

/** Turns a draft into a link's content, or refuses it. It asks no service, and leaves the password to its caller. */
@Singleton
public final class LinkChecks {
    private static final int MOST_TAGS = 50;
    private static final Set<Integer> REDIRECT_STATUSES = Set.of(301, 302, 303, 307, 308);

    private final Destinations destinations;
    private final ShortUrls shortUrls;
    private final NameChecks nameChecks;

    LinkChecks(Destinations destinations, ShortUrls shortUrls) {
        this.destinations = destinations;
        this.shortUrls = shortUrls;
        this.nameChecks = new NameChecks(shortUrls);
    }

    /** The given code serves when the draft names none. */
    LinkContent checkNew(LinkDraft draft, Code otherwise, Instant now) {
        requireFuture(draft.expiresAt(), now);
        Code code = draft.code() == null ? otherwise : Code.parse("code", draft.code());
        return content(draft, nameChecks.check(draft, code, List.of()), Set.of());
    }

    /**
     * What the link has already passes, though it may since have expired or been denied. An address that a new code or
     * domain would leave behind stays as an alias.
     */
    public LinkContent checkEdit(LinkDraft draft, LinkContent before, Instant now) {
        if (!Objects.equals(draft.expiresAt(), before.routing().expiresAt())) {
            requireFuture(draft.expiresAt(), now);
        }
        Code code = Code.parse("code", Problem.require("code", draft.code()));
        boolean sameDomain = nameChecks
                .domain("domain", draft.domain())
                .equals(before.names().domain());
        List<Alias> kept =
                sameDomain ? List.of(before.names().main()) : before.names().all();
        return content(
                draft, nameChecks.check(draft, code, kept), before.routing().destinations());
    }

    public static List<String> tags(String field, @Nullable List<String> typed) {
        return FieldLists.check(field, typed, MOST_TAGS, LinkChecks::tag).stream()
                .distinct()
                .toList();
    }

    public static String tag(String field, @Nullable String typed) {
        return Texts.required(field, typed, 100);
    }

    private LinkContent content(LinkDraft draft, Names names, Set<String> accepted) {
        Routing routing = routing(draft, (field, url) -> destination(field, url, names, accepted));
        return new LinkContent(names, labels(draft), routing, Boolean.TRUE.equals(draft.monitored()));
    }

    private static void requireFuture(@Nullable Instant expiresAt, Instant now) {
        if (expiresAt != null && !expiresAt.isAfter(now)) {
            throw Problem.invalid("expiresAt", "This is in the past.");
        }
    }

    private static Labels labels(LinkDraft draft) {
        return new Labels(
                Texts.optional("title", draft.title(), 500),
                Texts.optional("notes", draft.notes(), 10_000),
                image("iconUrl", draft.iconUrl()),
                tags("tags", draft.tags()));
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

    private String destination(String field, String typed, Names names, Set<String> accepted) {
        Destination destination = typed != null && accepted.contains(typed)
                ? Destination.parse(field, typed)
                : destinations.check(field, typed);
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
