package dev.shortline.ingest;

import dev.shortline.click.Batch;
import dev.shortline.click.BatchWriter;
import dev.shortline.click.Click;
import dev.shortline.platform.Futures;
import dev.shortline.stats.ClickBatch;
import dev.shortline.stats.ClickStore;
import dev.shortline.stats.EnrichedClick;
import dev.shortline.visitor.Address;
import dev.shortline.visitor.AddressPrivacy;
import dev.shortline.visitor.Enricher;
import dev.shortline.visitor.Traits;
import dev.shortline.visitor.Visitor;
import io.smallrye.mutiny.Uni;
import io.vertx.core.Vertx;
import jakarta.inject.Singleton;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The one way into the statistics: enriches clicks on a worker thread, and stores them in one transaction. A batch
 * that is written again under the same id adds nothing. Callers keep a call to about 100,000 clicks.
 */
@Singleton
public final class ClickWriter implements BatchWriter {
    private final Vertx vertx;
    private final Enricher enricher;
    private final AddressPrivacy privacy;
    private final ClickStore store;

    ClickWriter(Vertx vertx, Enricher enricher, AddressPrivacy privacy, ClickStore store) {
        this.vertx = vertx;
        this.enricher = enricher;
        this.privacy = privacy;
        this.store = store;
    }

    @Override
    public Uni<Integer> write(List<Batch> batches) {
        return onWorker(() -> writeEnriched(batches.stream().map(enriching()).toList()));
    }

    /** The first half of {@link #write}, for one worker thread and one lot of batches. */
    Function<Batch, ClickBatch> enriching() {
        return enriching(enricher.prompt());
    }

    /** The second half. */
    Uni<Integer> writeEnriched(List<ClickBatch> batches) {
        return onWorker(() -> store.store(batches));
    }

    /** Takes the time to parse every user agent, however many are new, and tells no listener. */
    public Uni<Integer> writeImported(List<Batch> batches) {
        return onWorker(() -> store.storeImported(enrich(batches, enricher.thorough())));
    }

    /** How many clicks {@link #writeImported} would add. */
    public Uni<Integer> countNew(List<Batch> batches) {
        return onWorker(() -> store.countNew(enrich(batches, enricher.prompt())));
    }

    /** The store is started on the worker too, since it begins with a pass over every click. */
    private Uni<Integer> onWorker(Supplier<Uni<Integer>> work) {
        return Futures.uni(() ->
                vertx.executeBlocking(() -> Futures.start(work.get()), false).compose(stored -> stored));
    }

    private List<ClickBatch> enrich(List<Batch> batches, Function<Visitor, Traits> traits) {
        return batches.stream().map(enriching(traits)).toList();
    }

    /** Each batch brings its own copy of a destination, and a lot keeps only the first. */
    private Function<Batch, ClickBatch> enriching(Function<Visitor, Traits> traits) {
        Map<String, String> destinations = new HashMap<>();
        Function<Click, EnrichedClick> enrich = click -> enrich(
                click,
                traits.apply(click.visitor()),
                destinations.computeIfAbsent(click.destination(), first -> first));
        return batch ->
                new ClickBatch(batch.id(), batch.clicks().stream().map(enrich).toList());
    }

    private EnrichedClick enrich(Click click, Traits traits, String destination) {
        Address address = click.visitor().address();
        return new EnrichedClick(
                click.linkId(),
                click.time(),
                click.visitor().id(),
                privacy.hash(address),
                address.equals(Address.UNKNOWN) ? null : privacy.shown(address),
                traits.bot(),
                click.visitor().repeat(),
                click.qr(),
                known(traits.country()),
                known(traits.region()),
                known(traits.city()),
                known(traits.network()),
                known(traits.browser()),
                known(traits.os()),
                known(traits.device()),
                known(traits.referrer()),
                known(traits.language()),
                destination.isEmpty() ? null : destination);
    }

    private static @Nullable String known(String trait) {
        return trait.equals(Traits.UNKNOWN) ? null : trait;
    }
}
