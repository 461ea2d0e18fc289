package dev.shortline.link;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * What a link answers to.
 *
 * @param domain empty for the default domain
 */
public record Names(String domain, Code code, List<Alias> aliases) {
    /** The code's address first, then those of the aliases. */
    public List<String> addresses() {
        return aliases.isEmpty()
                ? List.of(code.address(domain))
                : all().stream().map(Alias::address).toList();
    }

    /** Those that must be registered. */
    public Set<String> domains() {
        Set<String> domains = new HashSet<>();
        domains.add(domain);
        aliases.forEach(alias -> domains.add(alias.domain()));
        domains.remove("");
        return domains;
    }

    Alias main() {
        return new Alias(domain, code);
    }

    List<Alias> all() {
        return Stream.concat(Stream.of(main()), aliases.stream()).toList();
    }

    /** An alias on the link's own domain is just its code. Any other has a host and a slash before it. */
    List<String> aliasTexts(UnaryOperator<String> host) {
        return aliases.stream()
                .map(alias -> (alias.domain().equals(domain) ? "" : host.apply(alias.domain()) + "/")
                        + alias.code().text())
                .toList();
    }
}
