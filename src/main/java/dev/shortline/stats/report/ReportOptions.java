package dev.shortline.stats.report;

import dev.shortline.platform.http.Parameters;
import jakarta.ws.rs.QueryParam;
import java.util.Locale;
import java.util.Objects;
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
        String name = Parameters.choice(
                "interval", Objects.requireNonNullElse(intervalText, "day"), "hour", "day", "week", "month");
        return Interval.valueOf(name.toUpperCase(Locale.ROOT));
    }

    int top() {
        return Parameters.number("top", topText, DEFAULT_TOP, 1, 1_000);
    }
}
