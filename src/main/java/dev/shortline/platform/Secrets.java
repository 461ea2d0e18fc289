package dev.shortline.platform;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.inject.Singleton;
import java.security.GeneralSecurityException;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;

/** Derives independent keys from the deployment's one secret. */
@Singleton
public final class Secrets {
    private final byte[] secret;

    Secrets(Deployment deployment) {
        secret = deployment.secret().getBytes(UTF_8);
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
