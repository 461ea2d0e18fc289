package dev.shortline.platform.sql;

import io.smallrye.mutiny.Multi;
import io.smallrye.mutiny.Uni;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;

/** Cuts large work into bounded steps and runs them one after another. */
public final class Steps {
    private static final int DELETED_ROWS = 2_000;

    private Steps() {}

    public static <T> Uni<Void> each(Iterable<T> items, Function<T, Uni<?>> step) {
        return Multi.createFrom()
                .iterable(items)
                .onItem()
                .transformToUniAndConcatenate(item -> step.apply(item).replaceWithVoid())
                .onItem()
                .ignoreAsUni();
    }

    public static <T> Uni<Void> inChunks(Iterable<T> items, int size, Function<List<T>, Uni<?>> step) {
        return each(chunks(items, size, item -> 1), step);
    }

    /** As {@link #each}, joining the steps' results in order. */
    public static <T, R> Uni<List<R>> flatMap(Iterable<T> items, Function<T, Uni<List<R>>> step) {
        return Uni.createFrom()
                .<List<R>>item(ArrayList::new)
                .call(all -> each(items, item -> step.apply(item).invoke(all::addAll)));
    }

    /** Repeats the step for as long as it answers that there is more to do. */
    public static Uni<Void> whileMore(Supplier<Uni<Boolean>> step) {
        return Multi.createBy()
                .repeating()
                .uni(step::get)
                .whilst(more -> more)
                .onItem()
                .ignoreAsUni();
    }

    /** Runs a {@code DELETE} a few thousand rows at a time, so that no statement holds its locks for long. */
    public static Uni<Void> deleteAll(Statements sql, String delete, Object... parameters) {
        return whileMore(() ->
                sql.update(delete + " LIMIT " + DELETED_ROWS, parameters).map(deleted -> deleted == DELETED_ROWS));
    }

    /** An item that is heavier than the limit makes a chunk of its own. */
    public static <T> List<List<T>> chunks(Iterable<T> items, long heaviest, ToLongFunction<T> weight) {
        List<List<T>> chunks = new ArrayList<>();
        long room = 0;
        for (T item : items) {
            long needed = weight.applyAsLong(item);
            if (chunks.isEmpty() || needed > room) {
                chunks.add(new ArrayList<>());
                room = heaviest;
            }
            chunks.getLast().add(item);
            room -= needed;
        }
        return chunks;
    }
}
