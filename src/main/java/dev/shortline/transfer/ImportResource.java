package dev.shortline.transfer;

import dev.shortline.account.Caller;
import dev.shortline.account.Callers;
import dev.shortline.group.Access;
import dev.shortline.group.Right;
import io.smallrye.mutiny.Uni;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.parameters.RequestBody;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponseSchema;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;

@Path("/api/v1/imports")
@Tag(name = "Import and export")
@Produces(MediaType.APPLICATION_JSON)
public class ImportResource {
    private static final String FILE = "A CSV, XLSX or JSON file. Its format is told from its content.";
    private static final String ANY_BYTES = MediaType.APPLICATION_OCTET_STREAM;

    private final Callers callers;
    private final Access access;
    private final Imports imports;
    private final LinkImporter links;
    private final ClickImporter clicks;

    ImportResource(Callers callers, Access access, Imports imports, LinkImporter links, ClickImporter clicks) {
        this.callers = callers;
        this.access = access;
        this.imports = imports;
        this.links = links;
        this.clicks = clicks;
    }

    @POST
    @Path("/links")
    @Operation(summary = "Import links from a file of Shortline, Bitly, Shlink, YOURLS, Kutt or Dub, or a list of URLs")
    @RequestBody(
            description = FILE,
            content = @Content(mediaType = ANY_BYTES, schema = @Schema(type = SchemaType.STRING, format = "binary")))
    @APIResponseSchema(value = ImportResult.class, responseCode = "200")
    public Uni<Void> links(
            @QueryParam("groupId")
                    @Parameter(
                            description =
                                    "Takes every link; by default each goes to the group that its row names, or the default one")
                    @Nullable
                    String groupId,
            @BeanParam ImportOptions options,
            @Context RoutingContext http) {
        Caller caller = callers.current();
        ImportOptions.refuseOthers(http.queryParams().names(), "groupId");
        return groupId == null
                ? imports.run(caller, options, http, links.into(null))
                : access.require(caller, groupId, Right.EDIT)
                        .chain(group -> imports.run(caller, options, http, links.into(group)));
    }

    @POST
    @Path("/clicks")
    @Operation(summary = "Import clicks on links that you may edit: code, time, ip, userAgent and referrer")
    @RequestBody(
            description = FILE,
            content = @Content(mediaType = ANY_BYTES, schema = @Schema(type = SchemaType.STRING, format = "binary")))
    @APIResponseSchema(value = ImportResult.class, responseCode = "200")
    public Uni<Void> clicks(@BeanParam ImportOptions options, @Context RoutingContext http) {
        ImportOptions.refuseOthers(http.queryParams().names());
        return imports.run(callers.current(), options, http, clicks);
    }
}
