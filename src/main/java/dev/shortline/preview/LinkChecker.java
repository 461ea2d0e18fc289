package dev.shortline.preview;

import dev.shortline.link.Health;
import dev.shortline.link.Link;
import dev.shortline.link.LinkRows;
import dev.shortline.link.LinkState;
import dev.shortline.platform.Background;
import dev.shortline.platform.lock.Locks;
import dev.shortline.platform.outbound.Limits;
import dev.shortline.platform.outbound.NoAnswer;
import dev.shortline.platform.outbound.Outbound;
import dev.shortline.platform.outbound.OutboundClient;
import dev.shortline.platform.sql.Sql;
import dev.shortline.platform.sql.SqlText;
import dev.shortline.platform.sql.Statements;
import dev.shortline.platform.sql.Steps;
import io.quarkus.arc.All;
import io.quarkus.runtime.StartupEvent;
import io.quarkus.runtime.configuration.ConfigurationException;
import io.smallrye.mutiny.Multi;
import io.smallrye.mutiny.Uni;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/**
 * Checks the monitored links that are due, on one replica at a time. A host gets one request at a time with a pause
 * after it, and only a few in a round, so that a host with many links does not keep the others waiting.
 */
@Singleton
final class LinkChecker {
    private static final int HOSTS_AT_ONCE = 32;
    private static final int HOSTS_PER_ROUND = 1_000;
    private static final int CHECKS_PER_HOST = 10;
    private static final Limits LIMITS = new Limits(HOSTS_AT_ONCE, HOSTS_AT_ONCE, Duration.ofSeconds(10), 0, 5);
    private static final Set<LinkState> IN_USE = EnumSet.of(LinkState.ACTIVE, LinkState.SCHEDULED);

    private final Checks checks;
    private final OutboundClient client;
    private final Sql sql;
    private final List<CheckListener> listeners;
    private final CheckSettings settings;
    private final Clock clock;

    LinkChecker(
            Checks checks,
            Outbound outbound,
            Sql sql,
            @All List<CheckListener> listeners,
            CheckSettings settings,
            Clock clock) {
        this.checks = checks;
        this.client = outbound.open(LIMITS);
        this.sql = sql;
        this.listeners = listeners;
        this.settings = settings;
        this.clock = clock;
    }

    void start(@Observes StartupEvent event, Background background, Locks locks) {
        if (settings.pause().toMillis() < 1) {
            throw new ConfigurationException("SHORTLINE_CHECK_PAUSE must be at least 1ms");
        }
        if (!settings.interval().isZero()) {
            background.every("link-checks", settings.pause(), () -> locks.ifFree("link-checks", this::round));
        }
    }

    private Uni<Void> round() {
        return checks.dueHosts(HOSTS_PER_ROUND)
                .onItem()
                .transformToMulti(Multi.createFrom()::iterable)
                .onItem()
                .transformToUni(this::checkHost)
                .collectFailures()
                .merge(HOSTS_AT_ONCE)
                .onItem()
                .ignoreAsUni();
    }

    Uni<Void> checkHost(String host) {
        return checks.due(host, CHECKS_PER_HOST).chain(due -> Steps.each(due, this::check));
    }

    private Uni<?> check(Checks.Due due) {
        Link link = due.link();
        if (!IN_USE.contains(link.target().stateAt(clock.instant()))) {
            return checks.postpone(due, clock.instant().plus(settings.interval()));
        }
        return client.get(
                        link.ownerId(),
                        link.routing().url(),
                        reply -> Uni.createFrom().item(Finding.of(reply.status())))
                .onFailure(NoAnswer.class)
                .recoverWithItem(failure -> Finding.of(failure))
                .call(finding -> record(due, finding))
                .onItem()
                .delayIt()
                .by(settings.pause());
    }

    private Uni<?> record(Checks.Due due, Finding finding) {
        int failures = finding.failuresAfter(due.failures());
        Health health = new Health(failures >= Checks.FAILURES, clock.instant(), finding.status(), finding.detail());
        boolean suspect = finding.verdict() == Finding.Verdict.FAILING && !health.broken();
        Instant next = health.checkedAt().plus(suspect ? settings.retry() : settings.interval());
        boolean news = health.broken() != (due.failures() >= Checks.FAILURES);
        return sql.transaction(tx -> Checks.store(tx, due, failures, health, next)
                .call(stored -> stored && news
                        ? tell(tx, due.link().id(), health)
                        : Uni.createFrom().voidItem()));
    }

    /** The link is read again, since it may have moved to a group that others see. */
    private Uni<?> tell(Statements tx, long linkId, Health health) {
        return tx.list(LinkRows::read, "SELECT * FROM links WHERE id = ?", linkId)
                .chain(links -> {
                    SqlText statements = new SqlText("DO 0");
                    links.forEach(link -> listeners.forEach(listener -> listener.append(statements, link, health)));
                    return tx.run(statements);
                });
    }
}
