package dev.shortline.webhook;

import dev.shortline.stats.EnrichedClick;
import dev.shortline.stats.table.Fingerprint;
import java.time.Instant;
import java.util.HexFormat;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A click in a payload, in the words of the click log. */
record ClickNotice(
        Instant time,
        String linkId,
        String shortUrl,
        boolean bot,
        String visitor,
        String visit,
        String source,
        String ip,
        String country,
        String region,
        String city,
        String network,
        String browser,
        String os,
        String device,
        String referrer,
        String language,
        String destination) {

    static ClickNotice of(EnrichedClick click, @Nullable String shortUrl) {
        return new ClickNotice(
                Instant.ofEpochMilli(click.time()),
                Long.toString(click.linkId()),
                known(shortUrl),
                click.bot(),
                HexFormat.of().toHexDigits(Fingerprint.of(click.visitor()), 2 * Fingerprint.BYTES),
                click.repeat() ? "repeat" : "first",
                click.qr() ? "qr" : "link",
                known(click.address() == null ? null : click.address().toString()),
                known(click.country()),
                known(click.region()),
                known(click.city()),
                known(click.network()),
                known(click.browser()),
                known(click.os()),
                known(click.device()),
                known(click.referrer()),
                known(click.language()),
                known(click.destination()));
    }

    private static String known(@Nullable String value) {
        return Objects.requireNonNullElse(value, "unknown");
    }
}
