package dev.shortline.platform.outbound;

import dev.shortline.platform.Unavailable;
import dev.shortline.platform.outbound.NoAnswer.Reason;
import io.netty.util.concurrent.DefaultThreadFactory;
import io.vertx.core.Context;
import io.vertx.core.Future;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** Turns a host into the addresses that may be contacted. Callers connect to these, and never look the name up again. */
final class Guard {
    private static final int MOST_LOOKUPS = 256;

    private final AddressPolicy policy;
    private final List<String> onlyHosts;
    private final Map<String, CompletableFuture<InetAddress[]>> lookups = new ConcurrentHashMap<>();

    /** The system's resolver blocks, so a slow name server must cost a thread that nothing else needs. */
    private final ExecutorService resolvers = new ThreadPoolExecutor(
            0,
            MOST_LOOKUPS,
            10,
            TimeUnit.SECONDS,
            new SynchronousQueue<>(),
            new DefaultThreadFactory("outbound-lookup", true));

    Guard(OutboundSettings settings) {
        this.policy = new AddressPolicy(settings.networks().orElse(List.of()));
        this.onlyHosts =
                settings.hosts().orElse(List.of()).stream().map(String::strip).toList();
    }

    /** Gives at least one address. */
    Future<List<InetAddress>> addresses(String host, Context context) {
        if (!onlyHosts.isEmpty() && onlyHosts.stream().noneMatch(host::equalsIgnoreCase)) {
            return Future.failedFuture(
                    new NoAnswer(Reason.FORBIDDEN, "The server may not contact this host (SHORTLINE_OUTBOUND_HOSTS)."));
        }
        return Future.fromCompletionStage(lookUp(host), context).map(this::permitted);
    }

    /** Calls to one host share a look-up that is under way. */
    private CompletableFuture<InetAddress[]> lookUp(String host) {
        try {
            CompletableFuture<InetAddress[]> lookup = lookups.computeIfAbsent(
                    host, name -> CompletableFuture.supplyAsync(() -> resolve(name), resolvers));
            return lookup.whenComplete((found, failure) -> lookups.remove(host, lookup));
        } catch (RejectedExecutionException full) {
            return CompletableFuture.failedFuture(Unavailable.overloaded());
        }
    }

    private static InetAddress[] resolve(String host) {
        try {
            return InetAddress.getAllByName(host);
        } catch (UnknownHostException unknown) {
            return new InetAddress[0];
        }
    }

    private List<InetAddress> permitted(InetAddress[] found) {
        if (found.length == 0) {
            throw new NoAnswer(Reason.UNREACHABLE, "The host name is not known.");
        }
        List<InetAddress> permitted = Stream.of(found)
                .filter(address -> policy.permits(address.getAddress()))
                .toList();
        if (permitted.isEmpty()) {
            throw new NoAnswer(
                    Reason.FORBIDDEN,
                    "This leads to a private or reserved address."
                            + " The operator can list its network in SHORTLINE_OUTBOUND_NETWORKS.");
        }
        return permitted;
    }
}
