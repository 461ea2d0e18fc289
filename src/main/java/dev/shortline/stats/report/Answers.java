package dev.shortline.stats.report;

import dev.shortline.account.Caller;
import dev.shortline.platform.http.Page;
import dev.shortline.platform.http.Paging;
import dev.shortline.stats.table.Scope;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.time.Clock;

/** From a request's parameters to its answer, alike for links and groups, once access has been checked. */
@Singleton
final class Answers {
    private final Reports reports;
    private final ClickLog log;
    private final Clock clock;

    Answers(Reports reports, ClickLog log, Clock clock) {
        this.reports = reports;
        this.log = log;
        this.clock = clock;
    }

    Uni<Report> report(Caller caller, Scope scope, Selection selection, ReportOptions options) {
        ClickQuery query = ClickQuery.recent(scope, selection, caller.zone(), clock.instant());
        return reports.report(query, options.interval(), options.top());
    }

    Uni<Page<LoggedClick>> clicks(Caller caller, Scope scope, Selection selection, LogOptions options, Paging paging) {
        return log.page(ClickQuery.ever(scope, selection, caller.zone()), options.withBots(), paging);
    }
}
