package dev.shortline.link;

import dev.shortline.platform.http.Problem;
import org.jspecify.annotations.Nullable;

/** Where a domain sends visitors who name no link, as the redirect needs it and as Redis holds it. */
public record Domain(@Nullable String rootUrl, @Nullable String notFoundUrl) {
    /** The key of a registered domain in {@code addresses} and Redis. No code is empty, so no link has it. */
    public static String address(String name) {
        return name + "/";
    }

    /** Only a dotted name can be registered, so a visit by address or by a bare name needs no look-up. */
    public static boolean canBeNamed(String host) {
        int lastDot = host.lastIndexOf('.');
        return lastDot > 0
                && host.length() <= 253
                && lastDot + 1 < host.length()
                && Character.isLetter(host.charAt(lastDot + 1));
    }

    static Problem notRegistered(String name) {
        return Problem.invalid("domain", "The domain " + name + " is not registered. An admin can add it.");
    }
}
