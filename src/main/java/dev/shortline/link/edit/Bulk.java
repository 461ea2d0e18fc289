package dev.shortline.link.edit;

import dev.shortline.link.Link;
import dev.shortline.link.LinkChecks;
import dev.shortline.link.LinkLookups;
import dev.shortline.link.Links;
import dev.shortline.platform.Ids;
import dev.shortline.platform.http.Problem;
import dev.shortline.platform.http.ProblemDetails;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** Does one thing to many links. One that is refused holds up no other. */
@Singleton
final class Bulk {
    record BulkItem(
            String id,

            @Schema(description = "Null when it was done") @Nullable
            ProblemDetails problem) {}

    record BulkResult(List<BulkItem> items) {}

    private final LinkLookups lookups;
    private final LinkWriter writer;
    private final Changes changes;
    private final Purges purges;

    Bulk(LinkLookups lookups, LinkWriter writer, Changes changes, Purges purges) {
        this.lookups = lookups;
        this.writer = writer;
        this.changes = changes;
        this.purges = purges;
    }

    Uni<BulkResult> run(Rights rights, BulkOrder order) {
        List<Long> ids = order.ids().stream()
                .flatMapToLong(id -> Ids.parse(id).stream())
                .distinct()
                .boxed()
                .toList();
        Map<String, Optional<Problem>> refusals = new HashMap<>();
        return write(rights, order)
                .chain(write -> writer.each(
                        ids,
                        write,
                        (id, outcome) -> refusals.put(id.toString(), Optional.ofNullable(outcome.problem()))))
                .replaceWith(() -> new BulkResult(
                        order.ids().stream().map(id -> item(id, refusals)).toList()));
    }

    private Uni<Write> write(Rights rights, BulkOrder order) {
        return switch (order.action()) {
            case MOVE ->
                lookups.group(rights.caller(), order.groupId())
                        .map(to -> changes.write(
                                rights.editing(link -> rights.move(link, to)).movingTo(to.groupId())));
            case TAG -> editing(rights, retagging(order));
            case ENABLE ->
                editing(rights, link -> link.withContent(link.content().withEnabled(true)));
            case DISABLE ->
                editing(rights, link -> link.withContent(link.content().withEnabled(false)));
            case RECYCLE -> editing(rights, link -> link.withRecycled(true));
            case RESTORE -> editing(rights, link -> link.withRecycled(false));
            case PURGE -> Uni.createFrom().item(purges.write(rights));
        };
    }

    private Uni<Write> editing(Rights rights, UnaryOperator<Link> edit) {
        return Uni.createFrom().item(changes.write(rights.editing(edit)));
    }

    private static UnaryOperator<Link> retagging(BulkOrder order) {
        List<String> added = LinkChecks.tags("addTags", order.addTags());
        List<String> removed = LinkChecks.tags("removeTags", order.removeTags());
        return link -> {
            Stream<String> kept = link.labels().tags().stream().filter(tag -> !removed.contains(tag));
            return link.withContent(
                    link.content().withTags(Stream.concat(kept, added.stream()).toList()));
        };
    }

    private static BulkItem item(String id, Map<String, Optional<Problem>> refusals) {
        return new BulkItem(
                id,
                refusals.getOrDefault(id, Optional.of(Links.missing()))
                        .map(Problem::details)
                        .orElse(null));
    }
}
