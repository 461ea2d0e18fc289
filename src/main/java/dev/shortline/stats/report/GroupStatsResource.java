package dev.shortline.stats.report;

import dev.shortline.account.Caller;
import dev.shortline.account.Callers;
import dev.shortline.group.Access;
import dev.shortline.group.Right;
import dev.shortline.platform.http.Page;
import dev.shortline.platform.http.Paging;
import dev.shortline.stats.table.Scope;
import io.smallrye.mutiny.Uni;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

@Path("/api/v1/groups")
@Tag(name = "Statistics")
@Produces(MediaType.APPLICATION_JSON)
public class GroupStatsResource {
    private final Callers callers;
    private final Access access;
    private final Answers answers;

    GroupStatsResource(Callers callers, Access access, Answers answers) {
        this.callers = callers;
        this.access = access;
        this.answers = answers;
    }

    @GET
    @Path("/{id}/stats")
    @Operation(summary = "Report on the clicks of a group's links; by default those of the last 30 days")
    public Uni<Report> report(String id, @BeanParam Selection selection, @BeanParam ReportOptions options) {
        Caller caller = callers.current();
        return scope(caller, id).chain(scope -> answers.report(caller, scope, selection, options));
    }

    @GET
    @Path("/{id}/clicks")
    @Operation(summary = "List the clicks of a group's links, newest first")
    public Uni<Page<LoggedClick>> clicks(
            String id, @BeanParam Selection selection, @BeanParam LogOptions options, @BeanParam Paging paging) {
        Caller caller = callers.current();
        return scope(caller, id).chain(scope -> answers.clicks(caller, scope, selection, options, paging));
    }

    private Uni<Scope> scope(Caller caller, String id) {
        return access.require(caller, id, Right.VIEW).map(membership -> Scope.group(membership.groupId()));
    }
}
