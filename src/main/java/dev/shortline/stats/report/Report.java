package dev.shortline.stats.report;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.shortline.stats.summary.Totals;
import java.time.OffsetDateTime;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** The statistics of a link or group over a range of time. */
public record Report(
        OffsetDateTime from,

        @Schema(description = "The first moment after the range")
        OffsetDateTime to,

        String tz,

        @Schema(enumeration = {"hour", "day", "week", "month"})
        String interval,

        Totals totals,

        @Schema(description = "The totals of the equally long period before")
        Totals previous,

        List<Point> series,

        @Schema(description = "Clicks by hour of the day, 24 numbers")
        List<Long> hours,

        @Schema(description = "Clicks by weekday, 7 numbers from Monday")
        List<Long> weekdays,

        Breakdowns breakdowns) {

    public record Point(OffsetDateTime start, long clicks, long visitors, long ips) {}

    @Schema(
            description =
                    "Each list adds up to the total clicks. It is sorted by clicks, and ends with `other` if it was cut.")
    public record Breakdowns(
            List<Share> country,
            List<Share> region,
            List<Share> city,
            List<Share> network,
            List<Share> browser,
            List<Share> os,
            List<Share> device,
            List<Share> referrer,
            List<Share> language,
            List<Share> destination,
            List<Share> ip,
            List<Share> visit,
            List<Share> source,

            @Schema(description = "Only for a group") @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            List<Share> link) {}

    public record Share(
            @Schema(description = "What to pass as a filter")
            String value,

            long clicks,

            @Schema(description = "For a link, its code") @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            String label) {}
}
