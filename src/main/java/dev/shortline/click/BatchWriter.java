package dev.shortline.click;

import io.smallrye.mutiny.Uni;
import java.util.List;

/** The hook by which a stopping replica stores its journal itself when Kafka is down. */
public interface BatchWriter {
    /** Stores the clicks that are not stored yet, and gives their number. */
    Uni<Integer> write(List<Batch> batches);
}
