package dev.shortline.visitor;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.smallrye.mutiny.Uni;
import io.vertx.mutiny.core.Vertx;
import io.vertx.mutiny.core.WorkerExecutor;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.util.concurrent.Semaphore;

/**
 * Remembers what user agents mean. Parsing one costs as much as dozens of redirects, and anybody can send new ones
 * without end, so parsing is rationed. An agent beyond the ration gets only a glance: its browser and system are
 * unknown, but it is still told from a bot, so no total depends on the ration.
 */
@Singleton
public final class Agents {
    private static final int CACHED_AGENTS = 20_000;
    private static final int MAX_WAITING = 256;

    // In characters of user agent: about 7,000 ordinary agents at once, then 400 a second.
    private static final int RATION = 1_000_000;
    private static final int RATION_PER_MILLISECOND = 56;

    private final AgentParser parser = new AgentParser();
    private final Semaphore waiting = new Semaphore(MAX_WAITING);
    private final Cache<String, Agent> known = Caffeine.newBuilder()
            .executor(Runnable::run)
            .maximumSize(CACHED_AGENTS)
            .build();
    private final Allowance ration;
    private final WorkerExecutor worker;
    private final Counter glanced;

    @Inject
    Agents(Vertx vertx, Clock clock, MeterRegistry metrics) {
        this(vertx, clock, metrics, RATION);
    }

    Agents(Vertx vertx, Clock clock, MeterRegistry metrics, int characters) {
        ration = new Allowance(clock, characters, RATION_PER_MILLISECOND);
        worker = vertx.createSharedWorkerExecutor("agents", 1);
        glanced = metrics.counter("shortline.agents.unparsed");
    }

    /** For the event loop: a known agent comes at once, and a new one from a worker thread. */
    public Uni<Agent> lookUp(String userAgent) {
        Agent agent = known.getIfPresent(userAgent);
        return agent != null ? Uni.createFrom().item(agent) : Uni.createFrom().deferred(() -> onWorker(userAgent));
    }

    private Uni<Agent> onWorker(String userAgent) {
        if (!waiting.tryAcquire()) {
            return Uni.createFrom().item(glance(userAgent));
        }
        return worker.executeBlocking(
                () -> {
                    waiting.release();
                    return rationed(userAgent);
                },
                false);
    }

    Agent rationed(String userAgent) {
        Agent agent = known.getIfPresent(userAgent);
        if (agent != null) {
            return agent;
        }
        return ration.trySpend(userAgent.length()) ? parsed(userAgent) : glance(userAgent);
    }

    Agent parsed(String userAgent) {
        return known.get(userAgent, parser::parse);
    }

    private Agent glance(String userAgent) {
        glanced.increment();
        return parser.glance(userAgent);
    }
}
