package dev.shortline.stats.report;

import dev.shortline.stats.table.Dimension;
import jakarta.ws.rs.QueryParam;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.jspecify.annotations.Nullable;

/** The parameters that say which clicks are meant, in a report, the log or an export. Take it as a {@code @BeanParam}. */
public record Selection(
        @QueryParam("from") @Parameter(description = "A date in `tz`, or an instant") @Nullable
        String from,

        @QueryParam("to") @Parameter(description = "A date in `tz` (included), or an instant (excluded)") @Nullable
        String to,

        @QueryParam("tz") @Parameter(description = "An IANA time zone; by default the account's") @Nullable
        String tz,

        @QueryParam("country") @Nullable String country,
        @QueryParam("region") @Nullable String region,
        @QueryParam("city") @Nullable String city,
        @QueryParam("network") @Nullable String network,
        @QueryParam("browser") @Nullable String browser,
        @QueryParam("os") @Nullable String os,
        @QueryParam("device") @Nullable String device,
        @QueryParam("referrer") @Nullable String referrer,
        @QueryParam("language") @Nullable String language,
        @QueryParam("destination") @Nullable String destination,
        @QueryParam("ip") @Nullable String ip,

        @QueryParam("visit")
        @Parameter(
                schema =
                        @Schema(
                                type = SchemaType.STRING,
                                enumeration = {"first", "repeat"}))
        @Nullable
        String visit,

        @QueryParam("source")
        @Parameter(
                schema =
                        @Schema(
                                type = SchemaType.STRING,
                                enumeration = {"link", "qr"}))
        @Nullable
        String source,

        @QueryParam("link") @Parameter(description = "A link's id") @Nullable
        String link) {

    Map<Dimension, String> filters() {
        List<@Nullable String> values = Arrays.asList(
                country,
                region,
                city,
                network,
                browser,
                os,
                device,
                referrer,
                language,
                destination,
                ip,
                visit,
                source,
                link);
        Map<Dimension, String> filters = new EnumMap<>(Dimension.class);
        for (Dimension dimension : Dimension.values()) {
            String value = values.get(dimension.place());
            if (value != null && !value.isEmpty()) {
                filters.put(dimension, value);
            }
        }
        return filters;
    }
}
