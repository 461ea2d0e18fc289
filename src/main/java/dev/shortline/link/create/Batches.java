package dev.shortline.link.create;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.databind.JsonNode;
import dev.shortline.account.Caller;
import dev.shortline.link.LinkDraft;
import dev.shortline.link.LinkView;
import dev.shortline.link.LinkViews;
import dev.shortline.platform.Workers;
import dev.shortline.platform.http.ProblemDetails;
import dev.shortline.platform.http.Problems;
import io.smallrye.mutiny.Multi;
import io.smallrye.mutiny.Uni;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.json.Json;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** Creates many links at once. Each row is read, checked and stored by itself, so that a bad one stops no other. */
@Singleton
final class Batches {
    /** Hashing is slow and its queue is short, so rows with a password take turns. */
    private static final int PASSWORDS_AT_ONCE = 4;

    /** What the body is meant to be. {@link BatchReader} reads it more warily. */
    record LinkBatch(
            @Schema(maxItems = BatchReader.MOST_ROWS) List<LinkDraft> links) {}

    @Schema(description = "The new link, or why there is none.")
    @JsonInclude(JsonInclude.Include.NON_NULL)
    record BatchItem(@Nullable LinkView link, @Nullable ProblemDetails problem) {}

    record BatchResult(List<BatchItem> items) {}

    private final BatchReader reader;
    private final Idempotency creator;
    private final LinkViews views;
    private final Workers workers;

    Batches(BatchReader reader, Idempotency creator, LinkViews views, Workers workers) {
        this.reader = reader;
        this.creator = creator;
        this.views = views;
        this.workers = workers;
    }

    /** Gives a {@link BatchResult} as JSON. Both bodies can be many megabytes, so no event loop reads or writes them. */
    Uni<Buffer> create(Caller caller, @Nullable IdempotencyKey key, byte[] body) {
        return workers.run(Uni.createFrom()
                .item(() -> reader.rows(body))
                .chain(rows -> createAll(caller, key, rows))
                .map(Json::encodeToBuffer));
    }

    private Uni<BatchResult> createAll(Caller caller, @Nullable IdempotencyKey key, List<JsonNode> rows) {
        BatchItem[] items = new BatchItem[rows.size()];
        Function<Integer, Uni<?>> createRow = i ->
                create(caller, key == null ? null : key.forRow(i), rows.get(i)).invoke(item -> items[i] = item);
        return forRows(rows, row -> !row.hasNonNull("password"), BatchReader.MOST_ROWS, createRow)
                .chain(() -> forRows(rows, row -> row.hasNonNull("password"), PASSWORDS_AT_ONCE, createRow))
                .replaceWith(() -> new BatchResult(List.of(items)));
    }

    private static Uni<Void> forRows(
            List<JsonNode> rows, Predicate<JsonNode> wanted, int atOnce, Function<Integer, Uni<?>> step) {
        return Multi.createFrom()
                .range(0, rows.size())
                .filter(i -> wanted.test(rows.get(i)))
                .onItem()
                .transformToUni(i -> step.apply(i).replaceWithVoid())
                .merge(atOnce)
                .onItem()
                .ignoreAsUni();
    }

    private Uni<BatchItem> create(Caller caller, @Nullable IdempotencyKey key, JsonNode row) {
        return Uni.createFrom()
                .deferred(() -> creator.create(caller, key, reader.draft(row)))
                .map(link -> new BatchItem(views.ofNew(link), null))
                .onFailure()
                .recoverWithItem(
                        failure -> new BatchItem(null, Problems.explain(failure).details()));
    }
}
