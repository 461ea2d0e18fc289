package dev.shortline.link.edit;

import dev.shortline.account.Caller;
import dev.shortline.account.Callers;
import dev.shortline.group.Access;
import dev.shortline.group.Right;
import dev.shortline.link.list.Scopes;
import io.smallrye.mutiny.Uni;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

@Path("/api/v1/bin")
@Produces(MediaType.APPLICATION_JSON)
@Tag(name = "Links")
public class BinResource {
    record EmptiedBin(long purged) {}

    private final Callers callers;
    private final Access access;
    private final Scopes scopes;
    private final Bin bin;

    BinResource(Callers callers, Access access, Scopes scopes, Bin bin) {
        this.callers = callers;
        this.access = access;
        this.scopes = scopes;
        this.bin = bin;
    }

    @DELETE
    @Operation(summary = "Purge every recycled link")
    public Uni<EmptiedBin> emptyBin(
            @RestQuery @Parameter(description = "Every group that you own when left out") @Nullable String groupId) {
        Caller caller = callers.current();
        return scopes.of(caller, groupId, Right.OWN)
                .chain(groups -> Rights.of(access, caller, null).chain(rights -> bin.empty(rights, groups)))
                .map(EmptiedBin::new);
    }
}
