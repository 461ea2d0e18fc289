package dev.shortline.stats.summary;

import dev.shortline.stats.table.Dimension;
import dev.shortline.stats.table.StoredClick;
import io.vertx.core.buffer.Buffer;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** All that a report says about a set of clicks, in bounded space. It grows by clicks and by other summaries alike. */
public final class Summary {
    private static final List<Dimension> DIMENSIONS = List.of(Dimension.values());

    /** A summary as it is stored. */
    record Packed(
            long clicks,
            long bots,
            long checksum,
            Buffer audience,
            @Nullable Buffer breakdowns) {}

    private final Distinct visitors = new Distinct();
    private final Distinct addresses = new Distinct();
    private final List<Tally> tallies;
    private long clicks;
    private long bots;
    private long checksum;

    public Summary(Detail detail) {
        int dimensions = detail == Detail.BREAKDOWNS ? DIMENSIONS.size() : 0;
        tallies = Stream.generate(Tally::new).limit(dimensions).toList();
    }

    public void add(StoredClick click) {
        checksum ^= click.key().id();
        if (click.isBot()) {
            bots++;
            return;
        }
        clicks++;
        visitors.add(click.visitor());
        addresses.add(click.addressFingerprint());
        for (int i = 0; i < tallies.size(); i++) {
            tallies.get(i).add(click.in(DIMENSIONS.get(i)), 1);
        }
    }

    void add(Summary other) {
        count(other.clicks, other.bots, other.checksum);
        visitors.add(other.visitors);
        addresses.add(other.addresses);
        for (int i = 0; i < tallies.size(); i++) {
            tallies.get(i).add(other.tallies.get(i));
        }
    }

    void add(Packed other) {
        count(other.clicks, other.bots, other.checksum);
        ByteBuffer audience = ByteBuffer.wrap(other.audience.getBytes());
        visitors.add(audience);
        addresses.add(audience);
        if (!tallies.isEmpty()) {
            ByteBuffer breakdowns =
                    ByteBuffer.wrap(Objects.requireNonNull(other.breakdowns).getBytes());
            tallies.forEach(tally -> tally.add(breakdowns));
        }
    }

    /** An estimate is never allowed above the clicks that it was made from. */
    public Totals totals() {
        return new Totals(clicks, Math.min(clicks, visitors.count()), Math.min(clicks, addresses.count()), bots);
    }

    public Tally tally(Dimension dimension) {
        return tallies.get(dimension.place());
    }

    /** Whether one of the keys is sure to be no person's. */
    boolean lacksAny(Map<Dimension, Long> keys) {
        return keys.entrySet().stream().anyMatch(key -> tally(key.getKey()).lacks(key.getValue(), clicks));
    }

    long checksum() {
        return checksum;
    }

    Packed pack() {
        ByteBuffer audience = ByteBuffer.allocate(2 * Distinct.MOST_BYTES);
        visitors.write(audience);
        addresses.write(audience);
        ByteBuffer breakdowns =
                ByteBuffer.allocate(tallies.stream().mapToInt(Tally::mostBytes).sum());
        tallies.forEach(tally -> tally.write(breakdowns));
        return new Packed(clicks, bots, checksum, written(audience), tallies.isEmpty() ? null : written(breakdowns));
    }

    private void count(long moreClicks, long moreBots, long theirChecksum) {
        clicks += moreClicks;
        bots += moreBots;
        checksum ^= theirChecksum;
    }

    private static Buffer written(ByteBuffer buffer) {
        return Buffer.buffer(buffer.position()).setBytes(0, buffer.flip());
    }
}
