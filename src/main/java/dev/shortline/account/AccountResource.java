package dev.shortline.account;

import static jakarta.ws.rs.core.MediaType.APPLICATION_JSON;

import com.fasterxml.jackson.databind.JsonNode;
import dev.shortline.account.Accounts.AccountPatch;
import dev.shortline.account.Profiles.ProfilePatch;
import dev.shortline.account.SignUp.NewAccount;
import dev.shortline.platform.Ids;
import dev.shortline.platform.http.ETags;
import dev.shortline.platform.http.MergePatch;
import dev.shortline.platform.http.Page;
import dev.shortline.platform.http.Paging;
import dev.shortline.platform.http.Problem;
import dev.shortline.platform.http.Texts;
import dev.shortline.visitor.Visitors;
import io.smallrye.mutiny.Uni;
import io.vertx.core.http.HttpServerRequest;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PATCH;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import java.util.Objects;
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

@Path("/api/v1/accounts")
@Produces(APPLICATION_JSON)
@Tag(name = "Accounts")
public class AccountResource {
    private final Callers callers;
    private final Visitors visitors;
    private final Registration registration;
    private final SignUp signUp;
    private final Profiles profiles;
    private final Accounts accounts;

    AccountResource(
            Callers callers,
            Visitors visitors,
            Registration registration,
            SignUp signUp,
            Profiles profiles,
            Accounts accounts) {
        this.callers = callers;
        this.visitors = visitors;
        this.registration = registration;
        this.signUp = signUp;
        this.profiles = profiles;
        this.accounts = accounts;
    }

    @POST
    @Public
    @ResponseStatus(201)
    @APIResponseSchema(value = Account.class, responseCode = "201")
    @Operation(summary = "Create an account, with its default group", description = Registration.RULE)
    public Uni<Account> createAccount(NewAccount wanted) {
        registration.admitCaller();
        return signUp.create(Problem.require("body", wanted));
    }

    @GET
    @Path("/me")
    @Operation(summary = "Read your account")
    public Uni<RestResponse<Account>> getOwnAccount() {
        return accounts.get(callers.current().accountId()).map(AccountResource::tagged);
    }

    @PATCH
    @Path("/me")
    @Consumes({APPLICATION_JSON, MergePatch.MEDIA_TYPE})
    @Operation(summary = "Change your name, time zone or password")
    public Uni<RestResponse<Account>> changeOwnAccount(
            @RestHeader("If-Match") @Nullable String ifMatch,
            @Context HttpServerRequest request,
            @RequestBodySchema(ProfilePatch.class) JsonNode patch) {
        long id = callers.current().accountId();
        return profiles.change(id, patch, ifMatch, visitors.address(request).toInetAddress())
                .map(AccountResource::tagged);
    }

    @GET
    @Operation(summary = "List all accounts, oldest first", description = "For admins.")
    public Uni<Page<Account>> listAccounts(
            @RestQuery @Parameter(description = "Part of a username") @Nullable String q, @BeanParam Paging paging) {
        callers.admin();
        return accounts.list(Objects.requireNonNullElse(Texts.optional("q", q, 100), ""), paging);
    }

    @GET
    @Path("/{id}")
    @Operation(summary = "Read an account", description = "For admins.")
    public Uni<RestResponse<Account>> getAccount(@RestPath String id) {
        callers.admin();
        return accounts.get(parse(id)).map(AccountResource::tagged);
    }

    @PATCH
    @Path("/{id}")
    @Consumes({APPLICATION_JSON, MergePatch.MEDIA_TYPE})
    @Operation(summary = "Disable, promote or reset another account", description = "For admins.")
    public Uni<RestResponse<Account>> changeAccount(
            @RestPath String id,
            @RestHeader("If-Match") @Nullable String ifMatch,
            @RequestBodySchema(AccountPatch.class) JsonNode patch) {
        return accounts.change(callers.bearer().requireAdmin(), parse(id), patch, ifMatch)
                .map(AccountResource::tagged);
    }

    private static long parse(String id) {
        return Ids.parse(id).orElseThrow(() -> Problem.notFound("account"));
    }

    private static RestResponse<Account> tagged(Account account) {
        return ETags.ok(account, account);
    }
}
