package dev.shortline.visitor;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Writes a small MaxMind DB file: a binary tree over address bits, then the entries, then the metadata. */
final class MmdbWriter {
    private static final int GAP = 16;

    private final int ipVersion;
    private final ByteArrayOutputStream entries = new ByteArrayOutputStream();

    /** A branch is 0 for nothing, the number of a node, or the complement of an entry's offset. */
    private final List<int[]> nodes = new ArrayList<>();

    MmdbWriter(int ipVersion) {
        this.ipVersion = ipVersion;
        nodes.add(new int[2]);
    }

    MmdbWriter add(String start, int prefix, Map<String, ?> entry) {
        byte[] address = TrustedProxiesTest.address(start).toBytes();
        BigInteger bits = new BigInteger(1, address);
        int last = address.length * 8 - prefix;
        int[] node = nodes.getFirst();
        for (int bit = ipVersion == 4 ? 31 : 127; bit > last; bit--) {
            int side = bits.testBit(bit) ? 1 : 0;
            if (node[side] == 0) {
                node[side] = nodes.size();
                nodes.add(new int[2]);
            }
            node = nodes.get(node[side]);
        }
        node[bits.testBit(last) ? 1 : 0] = ~entries.size();
        write(entries, entry);
        return this;
    }

    Path writeTo(Path file) throws IOException {
        ByteBuffer tree = ByteBuffer.allocate(nodes.size() * 8 + GAP);
        nodes.forEach(node -> tree.putInt(pointer(node[0])).putInt(pointer(node[1])));
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        out.writeBytes(tree.array());
        entries.writeTo(out);
        out.writeBytes("\u00ab\u00cd\u00efMaxMind.com".getBytes(ISO_8859_1));
        write(out, metadata());
        return Files.write(file, out.toByteArray());
    }

    private int pointer(int branch) {
        if (branch < 0) {
            return nodes.size() + GAP + ~branch;
        }
        return branch == 0 ? nodes.size() : branch;
    }

    private Map<String, Object> metadata() {
        return Map.ofEntries(
                Map.entry("binary_format_major_version", (short) 2),
                Map.entry("binary_format_minor_version", (short) 0),
                Map.entry("build_epoch", 0L),
                Map.entry("database_type", "Test"),
                Map.entry("description", Map.of()),
                Map.entry("languages", List.of()),
                Map.entry("ip_version", (short) ipVersion),
                Map.entry("node_count", nodes.size()),
                Map.entry("record_size", (short) 32));
    }

    private static void write(ByteArrayOutputStream out, Object value) {
        switch (value) {
            case Map<?, ?> map -> {
                head(out, 7, map.size());
                map.forEach((key, item) -> List.of(key, item).forEach(part -> write(out, part)));
            }
            case List<?> list -> {
                head(out, 11, list.size());
                list.forEach(item -> write(out, item));
            }
            case Short number ->
                scalar(out, 5, ByteBuffer.allocate(2).putShort(number).array());
            case Integer number ->
                scalar(out, 6, ByteBuffer.allocate(4).putInt(number).array());
            case Long number ->
                scalar(out, 9, ByteBuffer.allocate(8).putLong(number).array());
            default -> scalar(out, 2, value.toString().getBytes(UTF_8));
        }
    }

    private static void scalar(ByteArrayOutputStream out, int type, byte[] bytes) {
        head(out, type, bytes.length);
        out.writeBytes(bytes);
    }

    /** For sizes up to 284. */
    private static void head(ByteArrayOutputStream out, int type, int size) {
        out.write((type > 7 ? 0 : type << 5) | Math.min(size, 29));
        if (type > 7) {
            out.write(type - 7);
        }
        if (size >= 29) {
            out.write(size - 29);
        }
    }
}
