package dev.shortline.link.create;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.shortline.account.Caller;
import dev.shortline.link.LinkDraft;
import dev.shortline.link.LinkView;
import dev.shortline.link.LinkViews;
import dev.shortline.platform.http.MergePatch;
import dev.shortline.platform.http.Problem;
import dev.shortline.platform.http.ProblemDetails;
import dev.shortline.platform.http.Problems;
import io.smallrye.mutiny.Multi;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** Creates many links at once. Each row is read, checked and stored by itself, so that a bad one stops no other. */
@Singleton
final class Batches {
    private static final int MOST_ROWS = 1_000;

    /** A tree takes many times the memory of its text when its values are tiny. */
    private static final int MOST_TOKENS = 500_000;

    /** Hashing is slow and its queue is short, so rows with a password take turns. */
    private static final int PASSWORDS_AT_ONCE = 4;

    /** What the body is meant to be. It is read as {@link Rows}. */
    record LinkBatch(@Schema(maxItems = MOST_ROWS) List<LinkDraft> links) {}

    record Rows(@Nullable List<JsonNode> links) {}

    @Schema(description = "The new link, or why there is none.")
    @JsonInclude(JsonInclude.Include.NON_NULL)
    record BatchItem(@Nullable LinkView link, @Nullable ProblemDetails problem) {}

    record BatchResult(List<BatchItem> items) {}

    private final JsonFactory parsers = JsonFactory.builder()
            .streamReadConstraints(
                    StreamReadConstraints.builder().maxTokenCount(MOST_TOKENS).build())
            .build();
    private final ObjectMapper json;
    private final MergePatch binder;
    private final Idempotency creator;
    private final LinkViews views;

    Batches(ObjectMapper json, MergePatch binder, Idempotency creator, LinkViews views) {
        this.json = json;
        this.binder = binder;
        this.creator = creator;
        this.views = views;
    }

    Uni<BatchResult> create(Caller caller, @Nullable IdempotencyKey key, byte[] body) throws IOException {
        List<JsonNode> rows = rows(body);
        BatchItem[] items = new BatchItem[rows.size()];
        Function<Integer, Uni<?>> createRow = i ->
                create(caller, key == null ? null : key.forRow(i), rows.get(i)).invoke(item -> items[i] = item);
        return forRows(rows, row -> !row.hasNonNull("password"), MOST_ROWS, createRow)
                .chain(() -> forRows(rows, row -> row.hasNonNull("password"), PASSWORDS_AT_ONCE, createRow))
                .replaceWith(() -> new BatchResult(List.of(items)));
    }

    private List<JsonNode> rows(byte[] body) throws IOException {
        try (JsonParser parser = parsers.createParser(body)) {
            List<JsonNode> rows = Problem.require(
                    "links",
                    Problem.require("links", json.readValue(parser, Rows.class)).links());
            if (rows.size() > MOST_ROWS) {
                throw Problem.invalid("links", "A batch may have up to 1,000 links.");
            }
            return rows;
        } catch (IOException failure) {
            if (failure instanceof StreamConstraintsException
                    || failure.getCause() instanceof StreamConstraintsException) {
                throw Problem.tooLarge("This batch holds too many values. Send it in parts.");
            }
            throw failure;
        }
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
                .deferred(() -> creator.create(caller, key, draft(row)))
                .map(link -> new BatchItem(views.ofNew(link), null))
                .onFailure()
                .recoverWithItem(
                        failure -> new BatchItem(null, Problems.explain(failure).details()));
    }

    private LinkDraft draft(JsonNode row) {
        if (!row.isObject()) {
            throw Problem.malformed("Each link must be a JSON object.");
        }
        return binder.read(row, LinkDraft.class);
    }
}
