package dev.shortline.stats.report;

import dev.shortline.account.Caller;
import dev.shortline.account.Callers;
import dev.shortline.group.Right;
import dev.shortline.link.Links;
import dev.shortline.platform.http.Page;
import dev.shortline.platform.http.Paging;
import dev.shortline.stats.Eraser;
import dev.shortline.stats.table.Scope;
import io.smallrye.mutiny.Uni;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

@Path("/api/v1/links")
@Tag(name = "Statistics")
@Produces(MediaType.APPLICATION_JSON)
public class LinkStatsResource {
    private final Callers callers;
    private final Links links;
    private final Answers answers;
    private final Eraser eraser;

    LinkStatsResource(Callers callers, Links links, Answers answers, Eraser eraser) {
        this.callers = callers;
        this.links = links;
        this.answers = answers;
        this.eraser = eraser;
    }

    @GET
    @Path("/{id}/stats")
    @Operation(summary = "Report on a link's clicks; by default those of the last 30 days")
    public Uni<Report> report(String id, @BeanParam Selection selection, @BeanParam ReportOptions options) {
        Caller caller = callers.current();
        return scope(caller, id).chain(scope -> answers.report(caller, scope, selection, options));
    }

    @GET
    @Path("/{id}/clicks")
    @Operation(summary = "List a link's clicks, newest first")
    public Uni<Page<LoggedClick>> clicks(
            String id, @BeanParam Selection selection, @BeanParam LogOptions options, @BeanParam Paging paging) {
        Caller caller = callers.current();
        return scope(caller, id).chain(scope -> answers.clicks(caller, scope, selection, options, paging));
    }

    @DELETE
    @Path("/{id}/clicks")
    @Operation(summary = "Erase all of a link's clicks, for good")
    public Uni<Void> erase(String id) {
        return links.require(callers.current(), id, Right.OWN).chain(link -> eraser.erase(link.id()));
    }

    private Uni<Scope> scope(Caller caller, String id) {
        return links.require(caller, id, Right.VIEW).map(link -> Scope.link(link.id()));
    }
}
