package dev.shortline.link;

import java.util.function.Function;
import java.util.function.UnaryOperator;

/**
 * A code on a domain.
 *
 * @param domain empty for the default domain
 */
public record Alias(String domain, Code code) {
    /** Reads what {@link Names#aliasTexts} writes. */
    static Alias read(String text, String linkDomain, UnaryOperator<String> domain, Function<String, Code> code) {
        int slash = text.indexOf('/');
        return new Alias(
                slash < 0 ? linkDomain : domain.apply(text.substring(0, slash)), code.apply(text.substring(slash + 1)));
    }

    public String address() {
        return code.address(domain);
    }
}
