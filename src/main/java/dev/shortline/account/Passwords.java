package dev.shortline.account;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.shortline.platform.Futures;
import dev.shortline.platform.Room;
import dev.shortline.platform.Secrets;
import dev.shortline.platform.Unavailable;
import dev.shortline.platform.http.Problem;
import io.quarkus.elytron.security.common.BcryptUtil;
import io.quarkus.runtime.configuration.ConfigurationException;
import io.smallrye.mutiny.Uni;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import io.vertx.core.WorkerExecutor;
import jakarta.inject.Singleton;
import java.text.Normalizer;
import java.util.Base64;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;

/**
 * Hashes passwords with bcrypt, on at most half of the processors and with a bounded queue, so that a flood of sign-ins
 * leaves the rest to redirects. To check a password that a user typed, go through {@link PasswordAttempts}.
 */
@Singleton
public final class Passwords {
    private static final int SHORTEST = 8;
    private static final int LONGEST = 1_024;

    /** No spelling of a password is longer, and normalising a longer text could take minutes. */
    private static final int LONGEST_TYPED = 8 * LONGEST;

    private static final long WAITING_PER_THREAD = 96;

    /** Less than all, so that a crowd at one password link leaves room for sign-ins. */
    private static final long WAITING_FOR_ONE_HASH = 64;

    private final int cost;
    private final WorkerExecutor threads;
    private final Room places;

    Passwords(Vertx vertx, AccountSettings settings) {
        this.cost = settings.passwordCost();
        if (cost < 4 || cost > 16) {
            throw new ConfigurationException("SHORTLINE_PASSWORD_COST must be from 4 to 16");
        }
        int count = Math.max(1, Runtime.getRuntime().availableProcessors() / 2);
        this.threads = vertx.createSharedWorkerExecutor("bcrypt", count);
        this.places = new Room(count * WAITING_PER_THREAD, count * WAITING_FOR_ONE_HASH);
    }

    /** Gives 60 characters. Fails with {@link Unavailable} when too many are waiting. */
    public Uni<String> hash(String password) {
        return compute(0, () -> BcryptUtil.bcryptHash(condense(password), cost));
    }

    /** With no hash, it takes as long to say no, so that timing does not tell which accounts exist. */
    Uni<Boolean> matches(String password, @Nullable String hash) {
        if (password.length() > LONGEST_TYPED) {
            return Uni.createFrom().item(false);
        }
        return hash == null
                ? hash(password).replaceWith(false)
                : compute(hash.hashCode(), () -> BcryptUtil.matches(condense(password), hash));
    }

    /** The rule for an account's new password. */
    static String acceptable(@Nullable String typed) {
        String password = Problem.require("password", typed);
        int length = password.codePointCount(0, password.length());
        if (length < SHORTEST || length > LONGEST) {
            throw Problem.invalid("password", "This must be 8 to 1,024 characters long.");
        }
        return password;
    }

    /**
     * bcrypt reads only 72 bytes, so it is given a digest of the whole password. The fixed key makes that digest
     * useless with lists of plain SHA-256 digests leaked elsewhere. NFC makes every keyboard's accents the same.
     */
    private static String condense(String password) {
        byte[] text = Normalizer.normalize(password, Normalizer.Form.NFC).getBytes(UTF_8);
        return Base64.getEncoder().encodeToString(Secrets.hmacSha256("shortline password".getBytes(UTF_8), text));
    }

    private <T> Uni<T> compute(long party, Callable<T> work) {
        return Futures.uni(() -> places.take(party, 1)
                ? threads.executeBlocking(work, false).andThen(done -> places.giveBack(party, 1))
                : Future.failedFuture(Unavailable.overloaded()));
    }
}
