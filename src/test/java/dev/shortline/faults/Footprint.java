package dev.shortline.faults;

import dev.shortline.testing.Replica;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** What a replica takes of its machine, as Linux sees it. */
final class Footprint {
    private static final int LOCAL = 1;
    private static final int REMOTE = 2;
    private static final int INODE = 9;

    private final Path process;
    private final Set<Integer> ownPorts;

    Footprint(Replica replica) {
        this.process = Path.of("/proc/" + replica.pid());
        this.ownPorts = Set.of(replica.port(), replica.port() + 1);
    }

    static boolean canBeSeen() {
        return Files.isDirectory(Path.of("/proc/self"));
    }

    long residentKilobytes() {
        return status("VmRSS:");
    }

    long threads() {
        return status("Threads:");
    }

    /** Sockets among them. */
    List<String> openFiles() {
        var files = new ArrayList<String>();
        try (DirectoryStream<Path> descriptors = Files.newDirectoryStream(process.resolve("fd"))) {
            for (Path descriptor : descriptors) {
                files.add(target(descriptor));
            }
            return files;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The far port of each connection that the replica itself opened. */
    List<Integer> peers() {
        Set<String> files = Set.copyOf(openFiles());
        return Stream.of("net/tcp", "net/tcp6")
                .filter(table -> Files.exists(process.resolve(table)))
                .flatMap(table -> lines(table).stream().skip(1))
                .map(line -> line.strip().split(" +"))
                .filter(socket -> files.contains("socket:[" + socket[INODE] + "]"))
                .filter(socket -> !ownPorts.contains(port(socket[LOCAL])) && port(socket[REMOTE]) != 0)
                .map(socket -> port(socket[REMOTE]))
                .toList();
    }

    private static String target(Path descriptor) throws IOException {
        try {
            return Files.readSymbolicLink(descriptor).toString();
        } catch (NoSuchFileException closedMeanwhile) {
            return "";
        }
    }

    private static int port(String address) {
        return Integer.parseInt(address.substring(address.indexOf(':') + 1), 16);
    }

    private long status(String field) {
        return lines("status").stream()
                .filter(line -> line.startsWith(field))
                .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")))
                .sum();
    }

    private List<String> lines(String file) {
        try {
            return Files.readAllLines(process.resolve(file));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
