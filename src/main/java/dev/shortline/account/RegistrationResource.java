package dev.shortline.account;

import io.smallrye.mutiny.Uni;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.security.SecurityRequirements;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestPath;

@Path("/api/v1")
@Produces(MediaType.APPLICATION_JSON)
@Tag(name = "Accounts")
public class RegistrationResource {

    record RegistrationState(boolean open) {}

    record Availability(boolean available) {}

    private final Registration registration;
    private final Usernames usernames;

    RegistrationResource(Registration registration, Usernames usernames) {
        this.registration = registration;
        this.usernames = usernames;
    }

    @GET
    @Path("/registration")
    @Public
    @SecurityRequirements
    @Operation(summary = "Tell whether anybody may create an account")
    public Uni<RegistrationState> getRegistration() {
        return Uni.createFrom().item(new RegistrationState(registration.isOpen()));
    }

    @GET
    @Path("/usernames/{name}")
    @Public
    @Operation(summary = "Tell whether a username is free", description = Registration.RULE)
    public Uni<Availability> checkUsername(@RestPath String name) {
        registration.admitCaller();
        return usernames.isAvailable(Username.parse(name)).map(Availability::new);
    }
}
