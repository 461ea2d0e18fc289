package dev.shortline.account;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.shortline.platform.Futures;
import dev.shortline.platform.Secrets;
import dev.shortline.platform.http.Problem;
import dev.shortline.platform.redis.RateLimiter;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.net.InetAddress;
import java.time.Duration;
import java.util.HexFormat;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Checks passwords, and limits wrong guesses: at one password from one address, from one address at all passwords, and
 * at one password from all addresses. A guess that one limit refuses does not count towards the next, so it takes many
 * addresses to lock the real user out.
 *
 * <p>Right passwords are not counted. The limits are consulted before hashing, to spare the work, and again after it,
 * so that guesses sent in parallel get no more answers than guesses sent in turn.
 */
@Singleton
public final class PasswordAttempts {
    private static final Duration WINDOW = Duration.ofMinutes(15);
    private static final int AT_ONE_FROM_ONE = 10;
    private static final int AT_ALL_FROM_ONE = 300;
    private static final int AT_ONE_FROM_ALL = 100;

    private record Limit(String name, int guesses) {}

    private final Passwords passwords;
    private final RateLimiter limiter;
    private final byte[] key;

    PasswordAttempts(Passwords passwords, RateLimiter limiter, Secrets secrets) {
        this.passwords = passwords;
        this.limiter = limiter;
        this.key = secrets.derive("password attempts");
    }

    /**
     * Tells whether the password is right, or fails with a 429 problem.
     *
     * @param subject names what the password opens, such as {@code link:42}
     * @param hash from {@link Passwords#hash}, or null when the subject does not exist. A new hash starts a new count.
     */
    public Uni<Boolean> check(String subject, InetAddress from, String password, @Nullable String hash) {
        List<Limit> limits =
                limits(disguise(subject + " " + hash), disguise(Network.of(from).name()));
        Uni<Boolean> verdict = passwords.matches(password, hash).call(right -> count(limits, right ? 0 : 1));
        // Once hashing has begun, hanging up does not keep the guess from being counted.
        return count(limits, 0).chain(() -> Futures.unstoppable(verdict));
    }

    private static List<Limit> limits(String target, String source) {
        return List.of(
                new Limit("guess:" + target + source, AT_ONE_FROM_ONE),
                new Limit("guess-from:" + source, AT_ALL_FROM_ONE),
                new Limit("guess-at:" + target, AT_ONE_FROM_ALL));
    }

    /** Fails at the first limit that had been reached before these guesses. */
    private Uni<Void> count(List<Limit> limits, int guesses) {
        Uni<Void> counted = Uni.createFrom().voidItem();
        for (Limit limit : limits) {
            counted = counted.call(() -> limiter.add(limit.name(), guesses, WINDOW)
                    .invoke(usage -> refuseIf(usage.count() - guesses >= limit.guesses(), usage.resetsIn())));
        }
        return counted;
    }

    private static void refuseIf(boolean reached, Duration wait) {
        if (reached) {
            throw Problem.tooManyRequests("There have been too many wrong passwords. Try again later.", wait);
        }
    }

    /** Keeps names, hashes and addresses out of Redis, and its keys short. */
    private String disguise(String text) {
        return HexFormat.of().formatHex(Secrets.hmacSha256(key, text.getBytes(UTF_8)), 0, 12);
    }
}
