package dev.shortline.stats.report;

import static dev.shortline.stats.Workbench.done;
import static org.assertj.core.api.Assertions.assertThat;

import dev.shortline.platform.http.Page;
import dev.shortline.platform.http.Paging;
import dev.shortline.stats.Clicks;
import dev.shortline.stats.EnrichedClick;
import dev.shortline.stats.Retention;
import dev.shortline.stats.Settings;
import dev.shortline.stats.Workbench;
import dev.shortline.stats.table.Dimension;
import dev.shortline.stats.table.Scope;
import dev.shortline.stats.table.Terms;
import dev.shortline.testing.Api;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A log whose filter very few of many clicks pass. */
@QuarkusTest
class RareClicksTest {
    private static final String RARE = "rare.example.com";
    private static final Instant START = Instant.parse("2026-03-01T00:00:00Z");

    @Inject
    Workbench bench;

    @Inject
    ReportPool pool;

    @Inject
    Terms terms;

    @Inject
    Retention retention;

    private final List<EnrichedClick> clicks = new ArrayList<>();
    private long link;
    private List<Scope> scopes;

    @BeforeEach
    void storeBusyDaysWithAFewRareClicks() {
        Api user = Api.newUser();
        link = Workbench.newLink(user);
        scopes = List.of(Scope.link(link), Scope.group(Long.parseLong(user.defaultGroupId())));
        Clicks maker = new Clicks(1);
        for (int day : List.of(0, 1, 10, 11, 80, 160)) {
            store(maker.many(5_000, List.of(link), day(day), Duration.ofDays(1).toMillis()));
        }
        store(List.of(rare(day(1).minusMillis(1)), rare(day(11)), rare(day(200))));
        store(List.of(Clicks.bot(link, day(1), "crawler.example.com")));
        bench.awaitBackgroundWork();
    }

    @Test
    void aSpanIsSkippedOnlyIfItsSummaryProvesThatItLacksTheValue() {
        assertFound(RARE, false, times(RARE));
        assertFound("crawler.example.com", true, List.of(day(1)));

        bench.withoutBackgroundWork(() -> {
            store(List.of(Clicks.from(link, day(1), 1, "late.example.com")));
            assertFound("late.example.com", false, List.of(day(1)));
        });

        // Moved behind the back of counts and summaries, so that only reading that day's clicks finds it.
        store(List.of(Clicks.from(link, day(190), 1, "hidden.example.com")));
        bench.awaitBackgroundWork();
        bench.run(
                "UPDATE clicks SET time = %d WHERE link_id = %d AND time = %d",
                day(1).toEpochMilli(), link, day(190).toEpochMilli());
        assertFound("hidden.example.com", false, List.of());
        assertFound("hidden.example.com", true, List.of(day(1)));
    }

    /** Such a page reads only a few times its size, so small ones would be thousands. */
    @Test
    void aPageThatRunsOutOfTimeEndsEarlyAndTheNextGoesOn() {
        for (Scope scope : scopes) {
            List<Page<LoggedClick>> pages = pages(Duration.ZERO, 50, scope, RARE, true);

            assertThat(pages).anyMatch(page -> page.items().isEmpty() && page.next() != null);
            assertThat(timesOn(pages)).isEqualTo(times(RARE));
        }
    }

    private void assertFound(String referrer, boolean withBots, List<Instant> expected) {
        for (Scope scope : scopes) {
            assertThat(timesOn(pages(Duration.ofMinutes(1), 2, scope, referrer, withBots)))
                    .as("%s", scope)
                    .isEqualTo(expected);
        }
    }

    private List<Page<LoggedClick>> pages(Duration deadline, int size, Scope scope, String referrer, boolean withBots) {
        Clock still = Clock.fixed(START, ZoneOffset.UTC);
        ClickLog log = new ClickLog(pool, terms, retention, still, new Settings(deadline, 1, 0));
        Range range = new Range(START.atZone(ZoneOffset.UTC), day(300).atZone(ZoneOffset.UTC));
        ClickQuery query = new ClickQuery(scope, range, Map.of(Dimension.REFERRER, referrer));
        List<Page<LoggedClick>> pages = new ArrayList<>();
        String cursor = null;
        do {
            Page<LoggedClick> page = done(log.page(query, withBots, Paging.of(size, cursor)));
            pages.add(page);
            cursor = page.next();
        } while (cursor != null);
        return pages;
    }

    private static List<Instant> timesOn(List<Page<LoggedClick>> pages) {
        return pages.stream()
                .flatMap(page -> page.items().stream())
                .map(LoggedClick::time)
                .toList();
    }

    private List<Instant> times(String referrer) {
        return clicks.stream()
                .filter(click -> referrer.equals(click.referrer()))
                .map(click -> Instant.ofEpochMilli(click.time()))
                .sorted(Comparator.reverseOrder())
                .toList();
    }

    private void store(List<EnrichedClick> more) {
        bench.store(more);
        clicks.addAll(more);
    }

    private EnrichedClick rare(Instant time) {
        return Clicks.from(link, time, 1, RARE);
    }

    private static Instant day(int number) {
        return START.plus(Duration.ofDays(number));
    }
}
