package dev.shortline.group;

import static jakarta.ws.rs.core.MediaType.APPLICATION_JSON;

import com.fasterxml.jackson.databind.JsonNode;
import dev.shortline.account.Caller;
import dev.shortline.account.Callers;
import dev.shortline.platform.http.ETags;
import dev.shortline.platform.http.MergePatch;
import dev.shortline.platform.http.Page;
import dev.shortline.platform.http.Paging;
import dev.shortline.platform.http.Problem;
import io.smallrye.mutiny.Uni;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PATCH;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.parameters.RequestBodySchema;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponseSchema;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.ResponseStatus;
import org.jboss.resteasy.reactive.RestHeader;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jboss.resteasy.reactive.RestResponse;
import org.jspecify.annotations.Nullable;

@Path("/api/v1/groups")
@Produces(APPLICATION_JSON)
@Tag(name = "Groups")
public class GroupResource {

    record GroupOrder(List<String> ids) {}

    private final Callers callers;
    private final Access access;
    private final Groups groups;
    private final GroupList list;
    private final GroupDeletion deletion;

    GroupResource(Callers callers, Access access, Groups groups, GroupList list, GroupDeletion deletion) {
        this.callers = callers;
        this.access = access;
        this.groups = groups;
        this.list = list;
        this.deletion = deletion;
    }

    @POST
    @ResponseStatus(201)
    @APIResponseSchema(value = Group.class, responseCode = "201")
    @Operation(summary = "Create a group")
    public Uni<Group> createGroup(GroupFields fields) {
        Caller caller = callers.current();
        return groups.create(caller, Problem.require("body", fields).name()).chain(id -> list.get(caller, id));
    }

    @GET
    @Operation(summary = "List your groups and those shared with you, in your order")
    public Uni<Page<Group>> listGroups(@BeanParam Paging paging) {
        return list.page(callers.current(), paging);
    }

    @PUT
    @Path("/order")
    @Operation(summary = "Reorder your list", description = "These groups come first; the others follow as they were.")
    public Uni<Void> reorderGroups(GroupOrder order) {
        return list.reorder(
                callers.current(),
                Problem.require("ids", Problem.require("body", order).ids()));
    }

    @GET
    @Path("/{id}")
    @Operation(summary = "Read a group")
    public Uni<RestResponse<Group>> getGroup(@RestPath String id) {
        Caller caller = callers.current();
        return access.require(caller, id, Right.VIEW).chain(member -> tagged(caller, member));
    }

    @PATCH
    @Path("/{id}")
    @Consumes({APPLICATION_JSON, MergePatch.MEDIA_TYPE})
    @Operation(summary = "Rename a group")
    public Uni<RestResponse<Group>> changeGroup(
            @RestPath String id,
            @RestHeader("If-Match") @Nullable String ifMatch,
            @RequestBodySchema(GroupFields.class) JsonNode patch) {
        Caller caller = callers.current();
        return access.require(caller, id, Right.OWN)
                .call(owner -> groups.change(owner, patch, ifMatch))
                .chain(owner -> tagged(caller, owner));
    }

    @DELETE
    @Path("/{id}")
    @Operation(summary = "Delete a group, moving its links to another group or to the bin")
    public Uni<Void> deleteGroup(
            @RestPath String id,
            @RestQuery
                    @Parameter(description = "Another group of yours. Without it, the links go to the bin.")
                    @Nullable
                    String moveTo) {
        Caller caller = callers.current();
        return access.require(caller, id, Right.OWN).chain(owner -> deletion.delete(caller, owner.groupId(), moveTo));
    }

    private Uni<RestResponse<Group>> tagged(Caller caller, Membership member) {
        return list.get(caller, member.groupId()).map(group -> ETags.ok(group, new GroupFields(group.name())));
    }
}
