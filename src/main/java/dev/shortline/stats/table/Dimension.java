package dev.shortline.stats.table;

import java.util.List;
import java.util.Locale;

/**
 * What clicks are broken down and filtered by. In each dimension a click has one number, its key. The order is stored,
 * in clicks and in summaries.
 */
public enum Dimension {
    COUNTRY,
    REGION,
    CITY,
    NETWORK,
    BROWSER,
    OS,
    DEVICE,
    REFERRER,
    LANGUAGE,
    DESTINATION,
    IP,
    VISIT,
    SOURCE,
    LINK;

    /** The key of a value that is not known. */
    public static final long UNKNOWN = 0;

    /** The key of a value that no click has. */
    public static final long ABSENT = -1;

    /** How many dimensions, from the first, have ids of {@link Terms} as their keys. */
    public static final int TERMS = IP.place();

    /** Where this dimension stands in whatever is kept for each of them. */
    @SuppressWarnings("EnumOrdinal")
    public int place() {
        return ordinal();
    }

    public boolean isTerm() {
        return place() < TERMS;
    }

    /** For a dimension with a fixed set of values: those of the keys 1, 2 and so on. */
    public List<String> choices() {
        return switch (this) {
            case VISIT -> List.of("first", "repeat");
            case SOURCE -> List.of("link", "qr");
            default -> List.of();
        };
    }

    public String parameter() {
        return name().toLowerCase(Locale.ROOT);
    }
}
