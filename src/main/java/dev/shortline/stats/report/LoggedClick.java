package dev.shortline.stats.report;

import dev.shortline.stats.table.Dimension;
import dev.shortline.stats.table.StoredClick;
import java.time.Instant;
import java.util.HexFormat;
import java.util.function.Function;
import org.eclipse.microprofile.openapi.annotations.media.Schema;

@Schema(description = "One click. What is not known reads `unknown`.")
public record LoggedClick(
        String id,
        Instant time,
        String linkId,
        String code,
        boolean bot,

        @Schema(description = "The same for all of one visitor's clicks")
        String visitor,

        @Schema(enumeration = {"first", "repeat"}) String visit,
        @Schema(enumeration = {"link", "qr"}) String source,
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

    static LoggedClick of(StoredClick click, Labels labels) {
        Function<Dimension, String> value = dimension -> labels.names().of(dimension, click.in(dimension));
        return new LoggedClick(
                Long.toString(click.key().id()),
                Instant.ofEpochMilli(click.key().time()),
                value.apply(Dimension.LINK),
                labels.code(click.key().linkId()),
                click.isBot(),
                HexFormat.of().toHexDigits(click.visitor(), 10),
                value.apply(Dimension.VISIT),
                value.apply(Dimension.SOURCE),
                click.address(),
                value.apply(Dimension.COUNTRY),
                value.apply(Dimension.REGION),
                value.apply(Dimension.CITY),
                value.apply(Dimension.NETWORK),
                value.apply(Dimension.BROWSER),
                value.apply(Dimension.OS),
                value.apply(Dimension.DEVICE),
                value.apply(Dimension.REFERRER),
                value.apply(Dimension.LANGUAGE),
                value.apply(Dimension.DESTINATION));
    }
}
