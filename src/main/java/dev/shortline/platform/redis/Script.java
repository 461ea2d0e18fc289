package dev.shortline.platform.redis;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.quarkus.runtime.util.HashUtil;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Objects;

/** A Lua script, and the digest by which Redis remembers it. */
public record Script(String source, String digest) {
    /** Reads a {@code .lua} resource from the package of its caller. */
    public static Script of(Class<?> caller, String name) {
        try (InputStream in = Objects.requireNonNull(caller.getResourceAsStream(name), name)) {
            return from(new String(in.readAllBytes(), UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Lua in Redis has no imports: a script that uses this one's functions is appended to it. */
    public Script then(Script next) {
        return from(source + "\n" + next.source);
    }

    private static Script from(String source) {
        return new Script(source, HashUtil.sha1(source));
    }
}
