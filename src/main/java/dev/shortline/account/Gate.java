package dev.shortline.account;

import dev.shortline.platform.http.Admission;
import dev.shortline.platform.http.Lifetime;
import dev.shortline.platform.http.Problem;
import dev.shortline.visitor.Visitors;
import io.smallrye.mutiny.Uni;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpMethod;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.Priorities;
import jakarta.ws.rs.container.ResourceInfo;
import java.util.Set;
import org.jboss.resteasy.reactive.server.ServerRequestFilter;

/**
 * What every API request passes before its body is read: who sent it, their rate limit, and room on this replica.
 * Redirects are not REST resources, so they never come here.
 */
public final class Gate {
    private static final Set<HttpMethod> READS = Set.of(HttpMethod.GET, HttpMethod.HEAD, HttpMethod.OPTIONS);

    /** All who are not signed in share one party's room. No account has this id. */
    private static final long ANONYMOUS = 0;

    private final Bearers bearers;
    private final Callers callers;
    private final RequestLimit limit;
    private final Admission admission;
    private final Visitors visitors;

    Gate(Bearers bearers, Callers callers, RequestLimit limit, Admission admission, Visitors visitors) {
        this.bearers = bearers;
        this.callers = callers;
        this.limit = limit;
        this.admission = admission;
        this.visitors = visitors;
    }

    @ServerRequestFilter(priority = Priorities.AUTHENTICATION)
    Uni<Void> pass(RoutingContext http, ResourceInfo operation) {
        Lifetime lifetime = Lifetime.begin(http);
        return bearers.find(http.request().getHeader(HttpHeaders.AUTHORIZATION))
                .chain(bearer ->
                        bearer.isPresent() ? admit(bearer.get(), lifetime) : admitAnonymous(operation, lifetime));
    }

    private Uni<Void> admit(Bearer bearer, Lifetime lifetime) {
        RoutingContext http = lifetime.http();
        Caller caller = bearer.caller();
        if (caller.readOnly() && !READS.contains(http.request().method())) {
            throw Problem.forbidden("This API key is read-only.");
        }
        callers.enter(bearer);
        return limit.count("account:" + caller.accountId(), http.response())
                .invoke(() -> admission.admit(lifetime, caller.accountId()));
    }

    /** A token that is no longer valid counts as none, so that a client which still sends it can sign in again. */
    private Uni<Void> admitAnonymous(ResourceInfo operation, Lifetime lifetime) {
        if (!operation.getResourceMethod().isAnnotationPresent(Public.class)) {
            throw Callers.unknown();
        }
        RoutingContext http = lifetime.http();
        Network network = Network.of(visitors.address(http.request()).toInetAddress());
        return limit.count("network:" + network.name(), http.response())
                .invoke(() -> admission.admit(lifetime, ANONYMOUS));
    }
}
