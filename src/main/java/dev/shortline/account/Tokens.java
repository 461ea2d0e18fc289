package dev.shortline.account;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.shortline.platform.Deployment;
import dev.shortline.platform.Secrets;
import io.smallrye.jwt.algorithm.SignatureAlgorithm;
import io.smallrye.jwt.auth.principal.DefaultJWTCallerPrincipalFactory;
import io.smallrye.jwt.auth.principal.DefaultJWTParser;
import io.smallrye.jwt.auth.principal.JWTAuthContextInfo;
import io.smallrye.jwt.auth.principal.JWTParser;
import io.smallrye.jwt.auth.principal.ParseException;
import io.smallrye.jwt.build.Jwt;
import jakarta.inject.Singleton;
import java.security.SecureRandom;
import java.time.Instant;
import java.util.HexFormat;
import java.util.Set;
import javax.crypto.SecretKey;
import javax.crypto.spec.SecretKeySpec;
import org.jspecify.annotations.Nullable;

/**
 * Makes and recognises bearer tokens: signed JWTs for sign-ins, and random text for API keys. A signature is verified
 * once and remembered. That grants nothing by itself: revocation and expiry are judged by {@link Bearers}.
 */
@Singleton
final class Tokens {
    private static final String KEY_PREFIX = "slk_";
    private static final int KEY_BYTES = 24;
    private static final int REMEMBERED = 10_000;

    private final Cache<String, Digest> verified = Caffeine.newBuilder()
            .maximumSize(REMEMBERED)
            .executor(Runnable::run)
            .build();
    private final SecureRandom random = new SecureRandom();
    private final String issuer;
    private final SecretKey key;
    private final JWTParser parser;

    Tokens(Secrets secrets, Deployment deployment) {
        this.issuer = deployment.name();
        this.key = new SecretKeySpec(secrets.derive("sign-in tokens"), "HmacSHA256");
        JWTAuthContextInfo rules = new JWTAuthContextInfo(key, issuer);
        rules.setSignatureAlgorithm(Set.of(SignatureAlgorithm.HS256));
        this.parser = new DefaultJWTParser(rules, new DefaultJWTCallerPrincipalFactory());
    }

    /** The builder adds a random id, so no two tokens are the same. */
    String newSessionToken(long accountId, Instant expiresAt) {
        return Jwt.issuer(issuer)
                .subject(Long.toString(accountId))
                .expiresAt(expiresAt)
                .jws()
                .algorithm(SignatureAlgorithm.HS256)
                .sign(key);
    }

    String newApiKey() {
        byte[] bytes = new byte[KEY_BYTES];
        random.nextBytes(bytes);
        return KEY_PREFIX + HexFormat.of().formatHex(bytes);
    }

    /** The digest under which MySQL would know the token, or null if it cannot be one of ours. */
    @Nullable
    Digest recognise(String token) {
        return token.startsWith(KEY_PREFIX) ? Digest.of(token) : verified.get(token, this::verify);
    }

    private @Nullable Digest verify(String token) {
        try {
            parser.parse(token);
            return Digest.of(token);
        } catch (ParseException notOurs) {
            return null;
        }
    }
}
