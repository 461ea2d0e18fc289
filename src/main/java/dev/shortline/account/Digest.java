package dev.shortline.account;

import io.quarkus.runtime.util.HashUtil;
import java.util.HexFormat;

/** What is stored in place of a token. Tokens are too random to guess, so a fast hash is enough. */
record Digest(String hex) {
    static Digest of(String token) {
        return new Digest(HashUtil.sha256(token));
    }

    static Digest of(byte[] bytes) {
        return new Digest(HexFormat.of().formatHex(bytes));
    }

    byte[] bytes() {
        return HexFormat.of().parseHex(hex);
    }
}
