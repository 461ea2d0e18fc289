package dev.shortline.account;

import static jakarta.ws.rs.core.MediaType.APPLICATION_JSON;

import dev.shortline.account.Sessions.Session;
import dev.shortline.account.Sessions.SignIn;
import dev.shortline.platform.http.Problem;
import dev.shortline.visitor.Visitors;
import io.smallrye.mutiny.Uni;
import io.vertx.core.http.HttpServerRequest;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponseSchema;
import org.eclipse.microprofile.openapi.annotations.security.SecurityRequirements;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.ResponseStatus;

@Path("/api/v1/sessions")
@Produces(APPLICATION_JSON)
@Tag(name = "Sessions")
public class SessionResource {
    private final Callers callers;
    private final Visitors visitors;
    private final Sessions sessions;

    SessionResource(Callers callers, Visitors visitors, Sessions sessions) {
        this.callers = callers;
        this.visitors = visitors;
        this.sessions = sessions;
    }

    @POST
    @Public
    @SecurityRequirements
    @ResponseStatus(201)
    @APIResponseSchema(value = Session.class, responseCode = "201")
    @Operation(summary = "Sign in")
    public Uni<Session> signIn(@Context HttpServerRequest request, SignIn signIn) {
        return sessions.signIn(
                Problem.require("body", signIn), visitors.address(request).toInetAddress());
    }

    @DELETE
    @Path("/current")
    @Operation(summary = "Sign out, revoking the token of this request")
    public Uni<Void> signOut() {
        return sessions.signOut(callers.bearer().requireSignIn());
    }
}
