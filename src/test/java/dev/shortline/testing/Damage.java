package dev.shortline.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Random;

/** Fuzzing by a few changes to sound input, which reaches far deeper into a parser than noise does. */
public final class Damage {
    private static final int MOST_CHANGES = 4;
    private static final int LONGEST_CHANGE = 12;

    private final List<String> tokens;

    /** The tokens are what means something to the parser. */
    public Damage(String... tokens) {
        this.tokens = List.of(tokens);
    }

    public String to(String text, Random random) {
        return new String(to(text.getBytes(UTF_8), random), UTF_8);
    }

    public byte[] to(byte[] bytes, Random random) {
        byte[] damaged = bytes;
        for (int left = 1 + random.nextInt(MOST_CHANGES); left > 0 && damaged.length > 0; left--) {
            damaged = change(damaged, random);
        }
        return damaged;
    }

    private byte[] change(byte[] bytes, Random random) {
        int from = random.nextInt(bytes.length);
        int to = Math.min(bytes.length, from + random.nextInt(LONGEST_CHANGE));
        return switch (random.nextInt(10)) {
            case 0 -> Arrays.copyOf(bytes, from);
            case 1, 2 -> replace(bytes, from, to);
            case 3, 4 -> replace(bytes, from, from + 1, (byte) (bytes[from] ^ 1 << random.nextInt(Byte.SIZE)));
            case 5 -> insert(bytes, random.nextInt(bytes.length), Arrays.copyOfRange(bytes, from, to));
            case 6, 7 -> insert(bytes, from, token(random));
            default -> replace(bytes, from, to, token(random));
        };
    }

    private byte[] token(Random random) {
        return tokens.get(random.nextInt(tokens.size())).getBytes(UTF_8);
    }

    private static byte[] insert(byte[] bytes, int at, byte[] more) {
        return replace(bytes, at, at, more);
    }

    private static byte[] replace(byte[] bytes, int from, int to, byte... with) {
        return ByteBuffer.allocate(bytes.length - (to - from) + with.length)
                .put(bytes, 0, from)
                .put(with)
                .put(bytes, to, bytes.length - to)
                .array();
    }
}
