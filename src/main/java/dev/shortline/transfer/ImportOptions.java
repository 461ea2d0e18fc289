package dev.shortline.transfer;

import dev.shortline.platform.http.Parameters;
import dev.shortline.platform.http.Problem;
import dev.shortline.transfer.table.Times;
import jakarta.ws.rs.QueryParam;
import java.time.DateTimeException;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.jspecify.annotations.Nullable;

/** The parameters of both imports. */
public record ImportOptions(
        @QueryParam("dryRun")
        @Parameter(
                description = "Check every row, and store nothing",
                schema = @Schema(type = SchemaType.BOOLEAN, defaultValue = "false"))
        @Nullable
        String dryRunText,

        @QueryParam("domain")
        @Parameter(description = "For rows that name no domain, or one that is not registered here")
        @Nullable
        String domain,

        @QueryParam("tz") @Parameter(description = "The zone of times that name none; by default UTC") @Nullable
        String tz,

        @QueryParam("dateOrder")
        @Parameter(
                description = "Whether 03/04/2026 has the day or the month first",
                schema =
                        @Schema(
                                type = SchemaType.STRING,
                                enumeration = {"dmy", "mdy"}))
        @Nullable
        String dateOrder) {

    /** A misspelt {@code dryRun} must not turn a trial into the real thing. */
    static void refuseOthers(Set<String> given, String... alsoKnown) {
        List<String> known = Stream.concat(Stream.of("dryRun", "domain", "tz", "dateOrder"), Stream.of(alsoKnown))
                .toList();
        for (String name : given) {
            if (!known.contains(name)) {
                throw Problem.invalid(name, "There is no such parameter. There are " + String.join(", ", known) + ".");
            }
        }
    }

    Times times() {
        return new Times(zone(), dateOrder == null ? null : order());
    }

    boolean dryRun() {
        return Parameters.flag("dryRun", dryRunText);
    }

    private Times.Order order() {
        return Times.Order.valueOf(
                Parameters.choice("dateOrder", dateOrder, "dmy", "mdy").toUpperCase(Locale.ROOT));
    }

    private ZoneId zone() {
        try {
            return tz == null ? ZoneOffset.UTC : ZoneId.of(tz);
        } catch (DateTimeException unknown) {
            throw Problem.invalid("tz", "This is an unknown time zone. Use an IANA name, such as Europe/Berlin.");
        }
    }
}
