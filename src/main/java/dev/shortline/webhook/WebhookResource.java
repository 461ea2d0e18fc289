package dev.shortline.webhook;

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
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.parameters.RequestBodySchema;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponseSchema;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.ResponseStatus;
import org.jboss.resteasy.reactive.RestHeader;
import org.jboss.resteasy.reactive.RestPath;
import org.jboss.resteasy.reactive.RestQuery;
import org.jboss.resteasy.reactive.RestResponse;
import org.jspecify.annotations.Nullable;

@Path("/api/v1/webhooks")
@Tag(name = "Webhooks")
@Produces(MediaType.APPLICATION_JSON)
public class WebhookResource {
    private final Callers callers;
    private final Webhooks webhooks;
    private final Signer signer;
    private final DeliveryLog log;

    WebhookResource(Callers callers, Webhooks webhooks, Signer signer, DeliveryLog log) {
        this.callers = callers;
        this.webhooks = webhooks;
        this.signer = signer;
        this.log = log;
    }

    @POST
    @ResponseStatus(201)
    @APIResponseSchema(value = Webhook.View.class, responseCode = "201")
    @Operation(summary = "Create a webhook", description = "Its secret is shown only this once.")
    public Uni<Webhook.View> createWebhook(WebhookFields fields) {
        return webhooks.create(callers.current(), Problem.require("body", fields))
                .map(this::withSecret);
    }

    @GET
    @Operation(summary = "List your webhooks, oldest first")
    public Uni<Page<Webhook.View>> listWebhooks(@BeanParam Paging paging) {
        return webhooks.list(callers.current(), paging).map(page -> page.map(webhook -> webhook.view(null)));
    }

    @GET
    @Path("/{id}")
    @Operation(summary = "Read a webhook")
    public Uni<RestResponse<Webhook.View>> getWebhook(@RestPath String id) {
        return own(id).map(WebhookResource::tagged);
    }

    @PATCH
    @Path("/{id}")
    @Consumes({MediaType.APPLICATION_JSON, MergePatch.MEDIA_TYPE})
    @Operation(summary = "Change a webhook")
    public Uni<RestResponse<Webhook.View>> changeWebhook(
            @RestPath String id,
            @RestHeader("If-Match") @Nullable String ifMatch,
            @RequestBodySchema(WebhookFields.class) JsonNode patch) {
        Caller caller = callers.current();
        return own(id).chain(webhook -> webhooks.change(caller, webhook, patch, ifMatch))
                .map(WebhookResource::tagged);
    }

    @DELETE
    @Path("/{id}")
    @Operation(summary = "Delete a webhook, with its log and what it has not yet been sent")
    public Uni<Void> deleteWebhook(@RestPath String id) {
        return own(id).chain(webhooks::delete);
    }

    @POST
    @Path("/{id}/secret")
    @Operation(summary = "Give a webhook a new secret", description = "For a day, the one before it signs as well.")
    public Uni<Webhook.View> changeWebhookSecret(@RestPath String id) {
        Caller caller = callers.current();
        return own(id).chain(webhook -> webhooks.changeKey(caller, webhook)).map(this::withSecret);
    }

    @POST
    @Path("/{id}/test")
    @Operation(summary = "Send a test event, and wait for the outcome")
    public Uni<Delivery> testWebhook(@RestPath String id) {
        return own(id).chain(log::test);
    }

    @GET
    @Path("/{id}/deliveries")
    @Operation(summary = "List a webhook's deliveries, newest first")
    public Uni<Page<Delivery>> listDeliveries(
            @RestPath String id,
            @RestQuery @Parameter(schema = @Schema(enumeration = {"pending", "delivered", "failed"})) @Nullable
                    String state,
            @BeanParam Paging paging) {
        return own(id).chain(webhook -> log.page(webhook, state, paging));
    }

    @GET
    @Path("/{id}/deliveries/{deliveryId}/payload")
    @APIResponse(
            responseCode = "200",
            description = "The body",
            content = @Content(schema = @Schema(type = SchemaType.OBJECT)))
    @Operation(summary = "Read the body of a delivery, byte for byte")
    public Uni<byte[]> getDeliveryPayload(@RestPath String id, @RestPath String deliveryId) {
        return own(id).chain(webhook -> log.payload(webhook, deliveryId));
    }

    @POST
    @Path("/{id}/deliveries/{deliveryId}/retry")
    @Operation(summary = "Queue a delivery to be sent again now")
    public Uni<Delivery> retryDelivery(@RestPath String id, @RestPath String deliveryId) {
        return own(id).chain(webhook -> log.retry(webhook, deliveryId));
    }

    private Uni<Webhook> own(String id) {
        return webhooks.require(callers.current(), id);
    }

    private Webhook.View withSecret(Webhook webhook) {
        return webhook.view(signer.secret(webhook));
    }

    private static RestResponse<Webhook.View> tagged(Webhook webhook) {
        return ETags.ok(webhook.view(null), webhook.fields());
    }
}
