package dev.shortline.visitor;

import org.jspecify.annotations.Nullable;

/**
 * What reports break clicks down by. No text is empty or longer than {@link #MAX_LENGTH} characters.
 *
 * @param device {@code desktop}, {@code mobile}, {@code tablet}, {@code tv}, {@code console} or {@code bot}
 * @param country an ISO 3166-1 code in upper case
 * @param referrer a host, or {@link #DIRECT}
 * @param language an ISO 639 code in lower case
 */
public record Traits(
        boolean bot,
        String browser,
        String os,
        String device,
        String country,
        String region,
        String city,
        String network,
        String referrer,
        String language) {

    public static final String UNKNOWN = "unknown";
    public static final String DIRECT = "direct";
    public static final int MAX_LENGTH = 100;

    /** Makes any text fit to be a trait. */
    static String value(@Nullable String text) {
        return text == null || text.isBlank() ? UNKNOWN : clamp(text.strip(), MAX_LENGTH);
    }

    /** Cuts between characters, never inside one. */
    static String clamp(String text, int length) {
        if (text.length() <= length) {
            return text;
        }
        return text.substring(0, Character.isLowSurrogate(text.charAt(length)) ? length - 1 : length);
    }
}
