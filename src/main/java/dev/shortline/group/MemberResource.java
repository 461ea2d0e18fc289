package dev.shortline.group;

import static jakarta.ws.rs.core.MediaType.APPLICATION_JSON;

import dev.shortline.account.Caller;
import dev.shortline.account.Callers;
import dev.shortline.group.Members.Member;
import dev.shortline.platform.http.Page;
import dev.shortline.platform.http.Paging;
import dev.shortline.platform.http.Problem;
import io.smallrye.mutiny.Uni;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestResponse;
import org.jboss.resteasy.reactive.RestResponse.Status;

@Path("/api/v1/groups/{id}/members")
@Produces(APPLICATION_JSON)
@Tag(name = "Groups")
public class MemberResource {
    private final Callers callers;
    private final Access access;
    private final Members members;

    MemberResource(Callers callers, Access access, Members members) {
        this.callers = callers;
        this.access = access;
        this.members = members;
    }

    @GET
    @Operation(summary = "List a group's viewers and editors")
    public Uni<Page<Member>> listMembers(@RestPath String id, @BeanParam Paging paging) {
        return access.require(callers.current(), id, Right.VIEW)
                .chain(member -> members.list(member.groupId(), paging));
    }

    @POST
    @Operation(summary = "Share a group with a viewer or an editor, or change a member's role")
    @APIResponse(
            responseCode = "200",
            description = "The role was set",
            content = @Content(schema = @Schema(implementation = Member.class)))
    @APIResponse(
            responseCode = "201",
            description = "A new member",
            content = @Content(schema = @Schema(implementation = Member.class)))
    public Uni<RestResponse<Member>> shareGroup(@RestPath String id, Member wanted) {
        return access.require(callers.current(), id, Right.OWN)
                .chain(owner -> members.share(owner, Problem.require("body", wanted)))
                .map(shared -> RestResponse.status(shared.isNew() ? Status.CREATED : Status.OK, shared.member()));
    }

    @DELETE
    @Path("/{username}")
    @Operation(summary = "Remove a member, or leave a group")
    public Uni<Void> removeMember(@RestPath String id, @RestPath String username) {
        Caller caller = callers.current();
        return access.require(caller, id, Right.VIEW).chain(standing -> members.remove(caller, standing, username));
    }
}
