package dev.shortline.link.cache;

/** What Redis said about one address. */
sealed interface Glance {
    /** The value is the JSON from {@code offset} on. */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared, and a wrapper would cost each redirect.
    record Found(byte[] entry, int offset) implements Glance {}

    record Absent() implements Glance {}

    /** Nobody knows, and the asker now holds the token that lets it fill the entry. */
    record MustLoad(String token) implements Glance {}

    /** Someone else holds the token. */
    record MustWait() implements Glance {}
}
