package dev.shortline.stats.table;

import dev.shortline.platform.Ids;
import java.util.Map;

/** Turns keys into the values that the API shows, given the terms that they refer to, and back. */
public final class Names {
    public static final String UNKNOWN = "unknown";

    private final Map<Long, String> terms;

    Names(Map<Long, String> terms) {
        this.terms = terms;
    }

    public String of(Dimension dimension, long key) {
        if (key == Dimension.UNKNOWN) {
            return UNKNOWN;
        }
        return switch (dimension) {
            case IP -> AddressKey.format(key);
            case VISIT, SOURCE -> dimension.choices().get((int) key - 1);
            case LINK -> Long.toString(key);
            default -> terms.getOrDefault(key, UNKNOWN);
        };
    }

    static long key(Dimension dimension, String value, Map<String, Integer> termIds) {
        if (value.equals(UNKNOWN)) {
            return Dimension.UNKNOWN;
        }
        return switch (dimension) {
            case IP -> AddressKey.parse(value);
            case VISIT, SOURCE -> dimension.choices().indexOf(value) + 1L;
            case LINK -> Ids.parse(value).orElse(Dimension.ABSENT);
            default -> termIds.getOrDefault(value, (int) Dimension.ABSENT);
        };
    }
}
