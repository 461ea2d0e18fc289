package dev.shortline.stats.report;

import dev.shortline.platform.http.Problem;
import jakarta.ws.rs.QueryParam;
import java.util.Arrays;
import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.jspecify.annotations.Nullable;

/** The parameters that say how fine a report is. */
public record ReportOptions(
        @QueryParam("interval")
        @Parameter(
                schema =
                        @Schema(
                                type = SchemaType.STRING,
                                enumeration = {"hour", "day", "week", "month"},
                                defaultValue = "day"))
        @Nullable
        String intervalText,

        @QueryParam("top")
        @Parameter(
                description = "How many values each breakdown lists before `other`",
                schema = @Schema(type = SchemaType.INTEGER, minimum = "1", maximum = "1000", defaultValue = "250"))
        @Nullable
        String topText) {

    /** Enough for every country. */
    private static final int DEFAULT_TOP = 250;

    Interval interval() {
        return intervalText == null
                ? Interval.DAY
                : Arrays.stream(Interval.values())
                        .filter(interval -> interval.parameter().equals(intervalText))
                        .findFirst()
                        .orElseThrow(() -> Problem.invalid("interval", "This must be hour, day, week or month."));
    }

    int top() {
        if (topText != null && !topText.matches("[1-9]\\d{0,2}|1000")) {
            throw Problem.invalid("top", "This must be a number from 1 to 1,000.");
        }
        return topText == null ? DEFAULT_TOP : Integer.parseInt(topText);
    }
}
