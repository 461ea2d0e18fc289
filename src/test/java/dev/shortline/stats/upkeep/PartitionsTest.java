package dev.shortline.stats.upkeep;

import static dev.shortline.stats.Workbench.done;
import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.contains;
import static org.hamcrest.Matchers.is;

import dev.shortline.stats.Clicks;
import dev.shortline.stats.Retention;
import dev.shortline.stats.Workbench;
import dev.shortline.testing.Api;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.time.Instant;
import java.time.YearMonth;
import java.time.ZoneOffset;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@QuarkusTest
class PartitionsTest {
    private final YearMonth now = YearMonth.now(ZoneOffset.UTC);

    @Inject
    Workbench bench;

    @Inject
    Partitions partitions;

    private Api user;
    private long link;

    @BeforeEach
    void makeLink() {
        user = Api.newUser();
        link = Workbench.newLink(user);
        done(partitions.maintain(now, 0));
    }

    @Test
    void aJobThatHasNotRunForMonthsLosesNoClick() {
        YearMonth late = now.plusMonths(6);
        clickIn(late, 1);
        assertThat(rowsIn("later")).isOne();

        done(partitions.maintain(late, 0));

        assertThat(rowsIn(name(late.plusMonths(1)))).isOne();
        bench.assertBooksBalance(user.defaultGroupId());
    }

    /** In years that no other test has clicks in. */
    @Test
    void retentionDropsWholePartitionsAndDeletesWhatSharesOne() {
        bench.run("""
                ALTER TABLE clicks REORGANIZE PARTITION %1$s INTO
                (PARTITION before_1990_02 VALUES LESS THAN (%2$d), PARTITION %1$s VALUES LESS THAN (%3$d))""", name(now), Retention.start(YearMonth.of(1990, 2)), Retention.start(now));
        List.of(1, 2, 3).forEach(month -> clickIn(YearMonth.of(1990, month), 100 * month));
        bench.awaitBackgroundWork();

        done(partitions.maintain(now, Retention.start(YearMonth.of(1990, 3))));

        assertThat(bench.number("""
                SELECT COUNT(*) FROM information_schema.partitions
                WHERE table_schema = DATABASE() AND partition_name = 'before_1990_02'""")).isZero();
        assertThat(rowsIn(name(now))).isEqualTo(300);
        assertThat(bench.number("SELECT MIN(clicks) FROM summaries WHERE scope_id = %d", link))
                .isEqualTo(300);
        user.get("/groups/{id}/stats?from=1990-01-01&to=1990-03-31&interval=month", user.defaultGroupId())
                .then()
                .body("series.clicks", contains(0, 0, 300));
        user.get("/links/" + link).then().body("total.clicks", is(600));

        user.delete("/links/{id}/clicks", link).then().statusCode(204);
        bench.assertBooksBalance(user.defaultGroupId());
    }

    private void clickIn(YearMonth month, int clicks) {
        Instant start = Instant.ofEpochMilli(Retention.start(month));
        bench.store(IntStream.range(0, clicks)
                .mapToObj(i -> Clicks.plain(link, start.plusMillis(i), i))
                .toList());
    }

    private long rowsIn(String partition) {
        return bench.number("SELECT COUNT(*) FROM clicks PARTITION (%s) WHERE link_id = %d", partition, link);
    }

    private static String name(YearMonth end) {
        return "before_%d_%02d".formatted(end.getYear(), end.getMonthValue());
    }
}
