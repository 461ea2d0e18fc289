package dev.shortline.platform;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.quarkus.runtime.Startup;
import io.quarkus.runtime.configuration.ConfigurationException;
import jakarta.inject.Singleton;
import java.security.GeneralSecurityException;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;

/** Derives independent keys from the deployment's one secret, and stops start-up if that is unusable. */
@Startup(0)
@Singleton
public final class Secrets {
    private static final int SHORTEST = 32;

    private final byte[] secret;

    Secrets(Deployment deployment) {
        secret = deployment
                .secret()
                .filter(text -> text.strip().length() >= SHORTEST)
                .orElseThrow(() -> new ConfigurationException(
                        "SHORTLINE_SECRET must be set to at least 32 random characters, the same on every replica."
                                + " Make one with: openssl rand -hex 32"))
                .getBytes(UTF_8);
    }

    /** 32 bytes, the same on every replica. */
    public byte[] derive(String purpose) {
        return hmacSha256(secret, purpose.getBytes(UTF_8));
    }

    public static byte[] hmacSha256(byte[] key, byte[] message) {
        try {
            Mac mac = Mac.getInstance("HmacSHA256");
            mac.init(new SecretKeySpec(key, "HmacSHA256"));
            return mac.doFinal(message);
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException("Every Java platform has HmacSHA256", e);
        }
    }
}
