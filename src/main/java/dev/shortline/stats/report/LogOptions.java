package dev.shortline.stats.report;

import dev.shortline.platform.http.Parameters;
import jakarta.ws.rs.QueryParam;
import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.jspecify.annotations.Nullable;

/** What the log and an export take beside their {@link Selection}. */
public record LogOptions(
        @QueryParam("bots")
        @Parameter(
                description = "Whether bots' clicks are listed too",
                schema = @Schema(type = SchemaType.BOOLEAN, defaultValue = "false"))
        @Nullable
        String botsText) {

    public boolean withBots() {
        return Parameters.flag("bots", botsText);
    }
}
