package dev.shortline.stats;

import dev.shortline.visitor.Address;
import java.time.Instant;
import java.util.List;
import java.util.Random;
import java.util.UUID;
import java.util.stream.Stream;

/** Made-up clicks, the same for the same seed. */
public final class Clicks {
    private final Random random;

    public Clicks(long seed) {
        random = new Random(seed);
    }

    public static ClickBatch batch(List<EnrichedClick> clicks) {
        return new ClickBatch(UUID.randomUUID(), clicks);
    }

    /** A person of whom nothing is known. */
    public static EnrichedClick plain(long linkId, Instant time, long visitor) {
        return from(linkId, time, visitor, null);
    }

    public static EnrichedClick from(long linkId, Instant time, long visitor, String referrer) {
        return click(linkId, time, visitor, referrer, false);
    }

    public static EnrichedClick bot(long linkId, Instant time, String referrer) {
        return click(linkId, time, 0, referrer, true);
    }

    private static EnrichedClick click(long linkId, Instant time, long visitor, String referrer, boolean bot) {
        return new EnrichedClick(
                linkId,
                time.toEpochMilli(),
                visitor,
                visitor,
                null,
                bot,
                false,
                false,
                null,
                null,
                null,
                null,
                null,
                null,
                null,
                referrer,
                null,
                null);
    }

    /** Spread at random over the links, the first most often, and over the time from the start on. */
    public List<EnrichedClick> many(int count, List<Long> linkIds, Instant start, long millis) {
        return Stream.generate(
                        () -> one(linkIds.get(skewed(linkIds.size())), start.toEpochMilli() + random.nextLong(millis)))
                .limit(count)
                .toList();
    }

    private EnrichedClick one(long linkId, long time) {
        int visitor = skewed(20_000);
        return new EnrichedClick(
                linkId,
                time,
                visitor,
                visitor / 2,
                address(visitor / 2 % 400),
                random.nextInt(10) == 0,
                random.nextInt(3) == 0,
                random.nextInt(8) == 0,
                pick("C", 12),
                pick("Région ", 40),
                pick("市 ", 300),
                pick("Net ", 20),
                pick("Browser ", 6),
                pick("System ", 4),
                pick("device-", 3),
                pick("site", 150),
                pick("l", 8),
                pick("https://example.com/?a=1&b='", 2));
    }

    private static Address address(int network) {
        String text = network % 5 == 0
                ? "2001:db8:%x::".formatted(network)
                : "198.%d.%d.0".formatted(18 + network / 256, network % 256);
        return network == 7 ? null : Address.parse(text).orElseThrow();
    }

    private String pick(String prefix, int choices) {
        return random.nextInt(15) == 0 ? null : prefix + skewed(choices);
    }

    private int skewed(int bound) {
        return (int) (bound * Math.pow(random.nextDouble(), 3));
    }
}
