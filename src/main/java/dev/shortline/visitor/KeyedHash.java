package dev.shortline.visitor;

import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import javax.crypto.Cipher;
import javax.crypto.spec.SecretKeySpec;

/**
 * Hashes 128 bits to 64 under a secret key, by enciphering them as one AES block and keeping half of it. Visitors see
 * such hashes in their cookies, so the function must not give its key away; and one block costs a tenth of an HMAC.
 */
final class KeyedHash {
    private final SecretKeySpec key;

    @SuppressWarnings("ThreadLocalUsage") // There is one instance for each key, and it lives as long as the process.
    private final ThreadLocal<Cipher> ciphers = ThreadLocal.withInitial(this::newCipher);

    KeyedHash(byte[] key) {
        this.key = new SecretKeySpec(key, "AES");
    }

    long of(long high, long low) {
        byte[] block = ByteBuffer.allocate(16).putLong(high).putLong(low).array();
        return ByteBuffer.wrap(ciphers.get().update(block)).getLong();
    }

    @SuppressWarnings("InsecureCryptoUsage") // A single block needs no mode of operation.
    private Cipher newCipher() {
        try {
            Cipher cipher = Cipher.getInstance("AES/ECB/NoPadding");
            cipher.init(Cipher.ENCRYPT_MODE, key);
            return cipher;
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException("Every Java platform has AES", e);
        }
    }
}
