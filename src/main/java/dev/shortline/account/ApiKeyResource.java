package dev.shortline.account;

import static jakarta.ws.rs.core.MediaType.APPLICATION_JSON;

import dev.shortline.account.ApiKeys.ApiKey;
import dev.shortline.account.ApiKeys.NewApiKey;
import dev.shortline.platform.Ids;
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
import org.eclipse.microprofile.openapi.annotations.responses.APIResponseSchema;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.ResponseStatus;
import org.jboss.resteasy.reactive.RestPath;

@Path("/api/v1/api-keys")
@Produces(APPLICATION_JSON)
@Tag(name = "API keys")
public class ApiKeyResource {
    private final Callers callers;
    private final ApiKeys keys;

    ApiKeyResource(Callers callers, ApiKeys keys) {
        this.callers = callers;
        this.keys = keys;
    }

    @POST
    @ResponseStatus(201)
    @APIResponseSchema(value = ApiKey.class, responseCode = "201")
    @Operation(summary = "Create an API key", description = "Needs a sign-in token. The key is shown only this once.")
    public Uni<ApiKey> createApiKey(NewApiKey wanted) {
        Caller caller = callers.bearer().requireSignIn().caller();
        return keys.create(caller.accountId(), Problem.require("body", wanted));
    }

    @GET
    @Operation(summary = "List your API keys, oldest first")
    public Uni<Page<ApiKey>> listApiKeys(@BeanParam Paging paging) {
        return keys.list(callers.current().accountId(), paging);
    }

    @DELETE
    @Path("/{id}")
    @Operation(summary = "Revoke an API key")
    public Uni<Void> revokeApiKey(@RestPath String id) {
        return keys.revoke(callers.current().accountId(), Ids.parse(id).orElseThrow(ApiKeys::missing));
    }
}
