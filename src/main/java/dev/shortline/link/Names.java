package dev.shortline.link;

import java.util.List;
import java.util.stream.Stream;

/**
 * What a link answers to.
 *
 * @param domain empty for the default domain
 */
public record Names(String domain, Code code, List<Code> aliases) {
    /** The code's address first, then those of the aliases. */
    public List<String> addresses() {
        return Stream.concat(Stream.of(code), aliases.stream())
                .map(name -> name.address(domain))
                .toList();
    }
}
