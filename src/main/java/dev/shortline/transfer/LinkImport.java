package dev.shortline.transfer;

import static dev.shortline.transfer.Transfers.await;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.shortline.group.Access;
import dev.shortline.link.Code;
import dev.shortline.link.Link;
import dev.shortline.link.LinkCreator;
import dev.shortline.platform.http.Problem;
import dev.shortline.platform.sql.Sql;
import dev.shortline.transfer.table.Cells;
import dev.shortline.transfer.table.DiskMap;
import dev.shortline.transfer.table.Row;
import java.nio.ByteBuffer;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * One import of links. A row is here already if its code leads to its URL. A row without a code draws codes from a
 * generator seeded with a keyed hash of the row, so on a second run it draws the same ones and meets its own link.
 */
final class LinkImport implements Importer.Store<LinkColumn> {
    private static final int DRAWS = 20;

    record Services(
            LinkCreator creator,
            Sql sql,
            Access access,
            ObjectMapper json,
            UnaryOperator<byte[]> keyedHash,
            int highestCost) {}

    private record Candidate(LinkRow row, int draw, CompletableFuture<Link> link) {}

    private enum Verdict {
        NEW,
        HERE_ALREADY,
        DRAW_AGAIN
    }

    private final Services services;
    private final Importer.Run run;
    private final Tally tally;
    private final LinkFinisher finisher;
    private final List<Candidate> storing = new ArrayList<>();

    LinkImport(Services services, Importer.Run run, LinkFinisher finisher) {
        this.services = services;
        this.run = run;
        this.tally = run.tally();
        this.finisher = finisher;
    }

    @Override
    public void take(List<Row<LinkColumn>> rows) {
        List<Candidate> candidates = new ArrayList<>();
        for (Row<LinkColumn> row : rows) {
            tally.attempt(row, () -> check(new LinkRow(row, run, services.json(), services.highestCost()), 0))
                    .ifPresent(candidates::add);
        }
        EditableGroups editable = new EditableGroups(run.caller(), services.access(), services.sql());
        List<Candidate> fresh = new ArrayList<>();
        while (!candidates.isEmpty()) {
            candidates = sift(candidates, editable, fresh);
        }
        settle();
        fresh.forEach(candidate -> tally.attempt(candidate.row.row, () -> store(candidate, editable))
                .ifPresent(storing::add));
    }

    @Override
    public void settle() {
        for (Candidate candidate : storing) {
            LinkRow row = candidate.row;
            if (tally.attempt(row.row, candidate.link::join).isPresent()) {
                tally.created(1);
                row.warnings.forEach(warning -> tally.warn(row.row, warning));
            }
        }
        storing.clear();
    }

    /** It is checked as if made before all time, since an import keeps a link that has expired. */
    private Candidate check(LinkRow row, int draw) {
        String code = row.hasCode() ? null : drawCode(row, draw);
        return new Candidate(
                row,
                draw,
                services.creator()
                        .prepare(run.caller(), row.draft(code), Instant.MIN)
                        .subscribeAsCompletionStage());
    }

    private String drawCode(LinkRow row, int draw) {
        String drawing = finisher.usualGroup().groupId() + " " + draw + " " + row.identity();
        long seed = ByteBuffer.wrap(services.keyedHash().apply(drawing.getBytes(UTF_8)))
                .getLong();
        return Code.random(new SplittableRandom(seed)).text();
    }

    /** Adds the new links to {@code fresh}. Gives those that have drawn another code, and must be sifted again. */
    private List<Candidate> sift(List<Candidate> candidates, EditableGroups editable, List<Candidate> fresh) {
        List<Candidate> valid = candidates.stream()
                .filter(candidate ->
                        tally.attempt(candidate.row.row, candidate.link::join).isPresent())
                .toList();
        Map<String, Occupant> occupants = await(Occupant.of(
                services.sql(),
                valid.stream()
                        .flatMap(candidate -> candidate.link.join().names().addresses().stream())
                        .toList()));
        List<Candidate> again = new ArrayList<>();
        for (Candidate candidate : valid) {
            tally.attempt(candidate.row.row, () -> judge(candidate, occupants, editable))
                    .ifPresent(verdict -> {
                        switch (verdict) {
                            case NEW -> fresh.add(candidate);
                            case HERE_ALREADY -> tally.skipped(1);
                            case DRAW_AGAIN -> again.add(check(candidate.row, candidate.draw + 1));
                        }
                    });
        }
        return again;
    }

    private Verdict judge(Candidate candidate, Map<String, Occupant> occupants, EditableGroups editable) {
        Link link = candidate.link.join();
        List<String> addresses = link.names().addresses();
        long url = Occupant.hash(link.routing().url());
        if (isHereAlready(candidate.row, addresses.getFirst(), url, occupants, editable)) {
            return Verdict.HERE_ALREADY;
        }
        long ownerId = finisher.group(candidate.row, editable).ownerId();
        for (String address : addresses) {
            Optional<String> obstacle = obstacle(address, occupants.get(address), ownerId, editable);
            if (obstacle.isPresent() && !candidate.row.hasCode() && candidate.draw < DRAWS) {
                return Verdict.DRAW_AGAIN;
            } else if (obstacle.isPresent()) {
                String code = Cells.quote(address.substring(address.indexOf('/') + 1));
                throw Problem.taken(address.equals(addresses.getFirst()) ? "code" : "aliases", code + obstacle.get());
            }
        }
        addresses.forEach(address -> run.memory().put(address, url));
        return Verdict.NEW;
    }

    private boolean isHereAlready(
            LinkRow row, String address, long url, Map<String, Occupant> occupants, EditableGroups editable) {
        Occupant occupant = occupants.get(address);
        if (occupant == null || occupant.urlHash() != url || !editable.has(occupant.groupId())) {
            return run.memory().get(address) == url;
        } else if (occupant.recycled()) {
            tally.warn(row.row, "Some links are here already, but in the recycle bin. They stay there.");
        } else if (occupant.groupId() != finisher.group(row, editable).groupId()) {
            tally.warn(row.row, "Some links are here already, but in another group. They stay there.");
        }
        return true;
    }

    /** Why the address cannot be had, as the rest of a sentence that starts with its code. */
    private Optional<String> obstacle(
            String address, @Nullable Occupant occupant, long ownerId, EditableGroups editable) {
        if (run.memory().get(address) != DiskMap.ABSENT) {
            return Optional.of(" is taken by an earlier row. Codes that differ only in letter case are the same.");
        } else if (occupant == null || (occupant.isGivenUp() && occupant.ownerId() == ownerId)) {
            return Optional.empty();
        }
        return Optional.of(
                editable.has(occupant.groupId())
                        ? " leads elsewhere already. That link is left as it is."
                        : " belongs to somebody else.");
    }

    private Candidate store(Candidate checked, EditableGroups editable) {
        return new Candidate(
                checked.row,
                checked.draw,
                finisher.store(checked.row, checked.link.join(), editable).subscribeAsCompletionStage());
    }
}
