package dev.shortline.link.cache;

/** What Redis said about one address. */
sealed interface Glance {
    record Found(String value) implements Glance {}

    record Absent() implements Glance {}

    /** Nobody knows, and the asker now holds the token that lets it fill the entry. */
    record MustLoad(String token) implements Glance {}

    /** Someone else holds the token. */
    record MustWait() implements Glance {}
}
