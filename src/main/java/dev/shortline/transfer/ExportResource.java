package dev.shortline.transfer;

import dev.shortline.account.Caller;
import dev.shortline.account.Callers;
import dev.shortline.group.Access;
import dev.shortline.group.Membership;
import dev.shortline.group.Right;
import dev.shortline.link.Link;
import dev.shortline.link.Links;
import dev.shortline.link.list.LinkFilter;
import dev.shortline.link.list.LinkStream;
import dev.shortline.platform.http.Parameters;
import dev.shortline.platform.http.Problem;
import dev.shortline.stats.report.LogOptions;
import dev.shortline.stats.report.Selection;
import dev.shortline.stats.table.Scope;
import dev.shortline.transfer.table.Format;
import io.smallrye.mutiny.Multi;
import io.smallrye.mutiny.Uni;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.Context;
import java.util.List;
import java.util.Locale;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;

@Path("/api/v1/exports")
@Tag(name = "Import and export")
@APIResponse(
        responseCode = "200",
        description = "The file, in the format asked for. A failure half-way breaks the connection.",
        content = @Content(mediaType = "*/*", schema = @Schema(type = SchemaType.STRING, format = "binary")))
public class ExportResource {
    /** The parameters of both exports. */
    public record ExportOptions(
            @QueryParam("format")
            @Parameter(
                    schema =
                            @Schema(
                                    type = SchemaType.STRING,
                                    enumeration = {"csv", "xlsx", "json"},
                                    defaultValue = "csv"))
            @Nullable
            String formatName,

            @QueryParam("linkId") @Parameter(description = "Only this link") @Nullable
            String linkId) {

        Format format() {
            return Format.valueOf(Parameters.choice("format", formatName, "csv", "xlsx", "json")
                    .toUpperCase(Locale.ROOT));
        }
    }

    private final Callers callers;
    private final Access access;
    private final Links links;
    private final LinkStream stream;
    private final LinkExporter linkExporter;
    private final ClickExporter clickExporter;
    private final Exports exports;

    ExportResource(
            Callers callers,
            Access access,
            Links links,
            LinkStream stream,
            LinkExporter linkExporter,
            ClickExporter clickExporter,
            Exports exports) {
        this.callers = callers;
        this.access = access;
        this.links = links;
        this.stream = stream;
        this.linkExporter = linkExporter;
        this.clickExporter = clickExporter;
        this.exports = exports;
    }

    @GET
    @Path("/links")
    @Operation(summary = "Export links; by default all that you can see outside the bin")
    public Uni<Void> links(
            @BeanParam ExportOptions options, @BeanParam LinkFilter filter, @Context RoutingContext http) {
        Caller caller = callers.current();
        Format format = options.format();
        Multi<List<Link>> chosen = options.linkId() == null
                ? stream.of(caller, filter)
                : link(caller, options.linkId(), filter.groupId()).map(List::of).toMulti();
        return exports.send(caller, linkExporter.of(caller, chosen), format, http.request());
    }

    @GET
    @Path("/clicks")
    @Operation(summary = "Export clicks; by default those of all time, on all links that you can see")
    public Uni<Void> clicks(
            @BeanParam ExportOptions options,
            @QueryParam("groupId") @Parameter(description = "Only this group's links") @Nullable String groupId,
            @BeanParam Selection selection,
            @BeanParam LogOptions log,
            @Context RoutingContext http) {
        Caller caller = callers.current();
        Format format = options.format();
        return scopes(caller, options.linkId(), groupId)
                .map(scopes -> clickExporter.of(caller, scopes, selection, log.withBots()))
                .chain(export -> exports.send(caller, export, format, http.request()));
    }

    private Uni<List<Scope>> scopes(Caller caller, @Nullable String linkId, @Nullable String groupId) {
        if (linkId != null) {
            return link(caller, linkId, groupId).map(link -> List.of(Scope.link(link.id())));
        }
        Uni<List<Membership>> groups = groupId == null
                ? access.visible(caller)
                : access.require(caller, groupId, Right.VIEW).map(List::of);
        return groups.map(found -> found.stream()
                .map(Membership::groupId)
                .sorted()
                .map(Scope::group)
                .toList());
    }

    private Uni<Link> link(Caller caller, String linkId, @Nullable String groupId) {
        if (groupId != null) {
            throw Problem.invalid("linkId", "Give either a link or a group.");
        }
        return links.require(caller, linkId, Right.VIEW);
    }
}
