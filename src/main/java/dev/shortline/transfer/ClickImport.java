package dev.shortline.transfer;

import static dev.shortline.transfer.Transfers.await;

import com.dynatrace.hash4j.hashing.HashValue128;
import com.dynatrace.hash4j.hashing.Hashing;
import dev.shortline.click.Batch;
import dev.shortline.click.Click;
import dev.shortline.group.Access;
import dev.shortline.ingest.ClickWriter;
import dev.shortline.link.Code;
import dev.shortline.platform.http.Problem;
import dev.shortline.platform.sql.Sql;
import dev.shortline.transfer.table.Row;
import dev.shortline.visitor.Address;
import dev.shortline.visitor.Visitor;
import dev.shortline.visitor.Visitors;
import io.smallrye.mutiny.Uni;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * One import of clicks. A click's id comes from what its row says, and from how many equal rows came before. So equal
 * rows in one file all count, and the same rows in a second file, in any order or format, add nothing.
 */
final class ClickImport implements Importer.Store<ClickColumn> {
    private static final Duration CLOCK_DRIFT = Duration.ofMinutes(5);

    record Services(ClickWriter writer, Visitors visitors, Sql sql, Access access, Clock clock) {}

    private record Entry(Row<ClickColumn> row, String address, long time, Visitor visitor, boolean bot) {}

    private final Services services;
    private final Importer.Run run;
    private final Tally tally;
    private CompletableFuture<Integer> stored = CompletableFuture.completedFuture(0);
    private int offered;

    ClickImport(Services services, Importer.Run run) {
        this.services = services;
        this.run = run;
        this.tally = run.tally();
    }

    @Override
    public void take(List<Row<ClickColumn>> rows) {
        List<Entry> entries = new ArrayList<>();
        rows.forEach(row -> tally.attempt(row, () -> read(row)).ifPresent(entries::add));
        List<Batch> clicks = clicks(entries);
        settle();
        offered = clicks.size();
        stored = clicks.isEmpty()
                ? CompletableFuture.completedFuture(0)
                : store(clicks).subscribeAsCompletionStage();
    }

    @Override
    public void settle() {
        tally.created(stored.join());
        tally.skipped(offered - stored.join());
    }

    private Uni<Integer> store(List<Batch> clicks) {
        return run.dryRun()
                ? services.writer().countNew(clicks)
                : services.writer().writeImported(clicks);
    }

    private Entry read(Row<ClickColumn> row) {
        row.requireAligned();
        ShortName name = ShortName.parse(Problem.require("code", row.text(ClickColumn.CODE)));
        String host = name.host() != null ? name.host() : row.value(ClickColumn.DOMAIN);
        String domain = run.domains().of(host, warning -> tally.warn(row, warning));
        Code code = Code.visited(name.code()).orElseThrow(() -> noSuchLink(row));
        String agent = Objects.requireNonNullElse(row.value(ClickColumn.USER_AGENT), "");
        Visitor visitor = services.visitors().recorded(address(row), agent, referrer(row));
        boolean bot = agent.isEmpty() && Boolean.TRUE.equals(row.flag(ClickColumn.BOT));
        return new Entry(row, code.address(domain), time(row), visitor, bot);
    }

    private long time(Row<ClickColumn> row) {
        Instant time = Problem.require("time", row.time(ClickColumn.TIME, run.times()));
        if (time.isAfter(services.clock().instant().plus(CLOCK_DRIFT))) {
            throw row.unreadable(
                    ClickColumn.TIME, "is in the future. If these are local times, give their zone as tz.");
        } else if (time.isBefore(Instant.EPOCH)) {
            throw row.unreadable(ClickColumn.TIME, "is before 1970.");
        }
        return time.toEpochMilli();
    }

    private static Address address(Row<ClickColumn> row) {
        String ip = row.value(ClickColumn.IP);
        return ip == null || ip.equalsIgnoreCase("unknown")
                ? Address.UNKNOWN
                : Address.parse(ip).orElseThrow(() -> row.unreadable(ClickColumn.IP, "is not an IP address."));
    }

    private static String referrer(Row<ClickColumn> row) {
        String referrer = row.value(ClickColumn.REFERRER);
        return referrer == null || referrer.equalsIgnoreCase("direct") ? "" : referrer;
    }

    private List<Batch> clicks(List<Entry> entries) {
        EditableGroups editable = new EditableGroups(run.caller(), services.access(), services.sql());
        Map<String, Occupant> links = await(
                Occupant.of(services.sql(), entries.stream().map(Entry::address).collect(Collectors.toSet())));
        List<Batch> clicks = new ArrayList<>();
        for (Entry entry : entries) {
            tally.attempt(entry.row(), () -> linkId(entry, links.get(entry.address()), editable))
                    .filter(linkId -> counts(entry, linkId))
                    .ifPresent(linkId -> clicks.add(click(entry, linkId)));
        }
        return clicks;
    }

    private static long linkId(Entry entry, @Nullable Occupant link, EditableGroups editable) {
        if (link == null || !editable.has(link.groupId())) {
            throw noSuchLink(entry.row());
        }
        return link.linkId();
    }

    private static Problem noSuchLink(Row<ClickColumn> row) {
        return row.unreadable(
                ClickColumn.CODE, "is not a link that you may edit. Import the links before their clicks.");
    }

    /** Both kinds of row come from our own export, which has no user agents. */
    private boolean counts(Entry entry, long linkId) {
        if (Long.toString(linkId).equals(entry.row().text(ClickColumn.LINK_ID))) {
            tally.warn(entry.row(), "Clicks that were exported from the very same link are skipped.");
        } else if (entry.bot()) {
            tally.warn(
                    entry.row(), "Bots' clicks without a user agent are skipped, since they would count as people's.");
        } else {
            return true;
        }
        tally.skipped(1);
        return false;
    }

    private Batch click(Entry entry, long linkId) {
        Visitor visitor = entry.visitor();
        String content = String.join(
                "\0", linkId + " " + entry.time() + " " + visitor.address(), visitor.userAgent(), visitor.referrer());
        long occurrence = run.memory().get(content) + 1;
        run.memory().put(content, occurrence);
        HashValue128 id = Hashing.murmur3_128().hashCharsTo128Bits(occurrence + " " + content);
        boolean qr = "qr".equals(entry.row().text(ClickColumn.SOURCE));
        return new Batch(
                new UUID(id.getMostSignificantBits(), id.getLeastSignificantBits()),
                List.of(new Click(linkId, entry.time(), visitor, qr, "")));
    }
}
