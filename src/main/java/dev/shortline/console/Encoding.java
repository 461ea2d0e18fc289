package dev.shortline.console;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The forms in which the build has compressed the larger files, smallest first. */
enum Encoding {
    BROTLI("br", ".br"),
    GZIP("gzip", ".gz"),
    NONE("identity", "");

    final String token;
    final String suffix;

    Encoding(String token, String suffix) {
        this.token = token;
        this.suffix = suffix;
    }

    /** Takes an {@code Accept-Encoding} header, in which a weight of zero is a refusal. */
    boolean isAcceptedBy(@Nullable String header) {
        if (header == null || this == NONE) {
            return this == NONE;
        }
        return Arrays.stream(header.replace(" ", "").split(","))
                .anyMatch(
                        offer -> offer.equals(token) || (offer.startsWith(token + ";") && !offer.matches(".*=[0.]+")));
    }
}
