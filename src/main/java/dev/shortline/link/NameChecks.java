package dev.shortline.link;

import dev.shortline.platform.http.Problem;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks the form of a link's domain and aliases. */
final class NameChecks {
    private static final int MOST_ALIASES = 100;

    private final ShortUrls shortUrls;

    NameChecks(ShortUrls shortUrls) {
        this.shortUrls = shortUrls;
    }

    /** The names hold each address once, and those to be kept whether or not the draft lists them. */
    Names check(LinkDraft draft, Code code, List<Alias> kept) {
        String domain = domain("domain", draft.domain());
        List<Alias> listed = FieldLists.check(
                "aliases", draft.aliases(), MOST_ALIASES, (field, typed) -> alias(field, typed, domain));
        Set<String> seen = new HashSet<>(Set.of(code.address(domain)));
        List<Alias> aliases = Stream.concat(listed.stream(), kept.stream())
                .filter(alias -> seen.add(alias.address()))
                .toList();
        if (aliases.size() > MOST_ALIASES) {
            throw Problem.invalid(
                    "aliases",
                    "The old addresses stay as aliases, of which a link may have " + MOST_ALIASES + ". Remove some.");
        }
        return new Names(domain, code, aliases);
    }

    String domain(String field, @Nullable String typed) {
        return typed == null || typed.isBlank() ? "" : shortUrls.parseDomain(field, typed);
    }

    private Alias alias(String field, String typed, String linkDomain) {
        Alias alias = Alias.read(typed, linkDomain, host -> domain(field, host), code -> Code.parse(field, code));
        if (!alias.domain().isEmpty() && !alias.domain().equals(linkDomain) && !Domain.canBeNamed(alias.domain())) {
            throw Problem.invalid(field, "This must be a code, or a domain and a code such as go.example.com/menu.");
        }
        return alias;
    }
}
