package dev.shortline.ingest;

import dev.shortline.account.Callers;
import dev.shortline.ingest.DeadLetterReplay.Replayed;
import io.smallrye.mutiny.Uni;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;

@Path("/api/v1/dead-letters")
@Produces(MediaType.APPLICATION_JSON)
@Tag(name = "Administration")
public class DeadLetterResource {
    private final Callers callers;
    private final DeadLetterReplay deadLetters;

    DeadLetterResource(Callers callers, DeadLetterReplay deadLetters) {
        this.callers = callers;
        this.deadLetters = deadLetters;
    }

    @POST
    @Path("/replay")
    @Operation(
            operationId = "replayDeadLetters",
            summary = "Store the clicks that can be saved from corrupt Kafka records",
            description = "For admins. No click is counted twice, so it is safe to repeat.")
    public Uni<Replayed> replay() {
        callers.admin();
        return deadLetters.replay();
    }
}
