package dev.shortline.link.domain;

import com.fasterxml.jackson.databind.JsonNode;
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
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.parameters.RequestBodySchema;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponseSchema;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.ResponseStatus;
import org.jboss.resteasy.reactive.RestHeader;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestResponse;
import org.jspecify.annotations.Nullable;

@Path("/api/v1/domains")
@Tag(name = "Domains")
@Produces(MediaType.APPLICATION_JSON)
public class DomainResource {
    private final Callers callers;
    private final Domains domains;

    DomainResource(Callers callers, Domains domains) {
        this.callers = callers;
        this.domains = domains;
    }

    @GET
    @Operation(summary = "List the domains that links can use, the default one first")
    public Uni<Page<DomainView>> listDomains(@BeanParam Paging paging) {
        return domains.page(paging);
    }

    @POST
    @ResponseStatus(201)
    @APIResponseSchema(value = DomainView.class, responseCode = "201")
    @Operation(summary = "Register a domain (admin)")
    public Uni<DomainView> registerDomain(DomainFields fields) {
        callers.admin();
        return domains.register(Problem.require("name", fields));
    }

    @GET
    @Path("/{id}")
    @Operation(summary = "Read a domain")
    public Uni<RestResponse<DomainView>> getDomain(@RestPath String id) {
        return domains.get(id).map(DomainResource::tagged);
    }

    @PATCH
    @Path("/{id}")
    @Consumes({MediaType.APPLICATION_JSON, MergePatch.MEDIA_TYPE})
    @Operation(summary = "Change where a domain's root and unknown codes lead (admin)")
    public Uni<RestResponse<DomainView>> changeDomain(
            @RestPath String id,
            @RestHeader("If-Match") @Nullable String ifMatch,
            @RequestBodySchema(DomainFields.class) JsonNode patch) {
        callers.admin();
        return domains.change(id, patch, ifMatch).map(DomainResource::tagged);
    }

    @DELETE
    @Path("/{id}")
    @Operation(summary = "Remove a domain that no link uses (admin)")
    public Uni<Void> removeDomain(@RestPath String id) {
        callers.admin();
        return domains.remove(id);
    }

    private static RestResponse<DomainView> tagged(DomainView domain) {
        return ETags.ok(domain, domain.fields());
    }
}
