package dev.shortline.link;

/** The writable part of a link, checked. */
public record LinkContent(Names names, Labels labels, Routing routing, boolean monitored) {
    LinkContent withPasswordHash(String hash) {
        return new LinkContent(names, labels, routing.withPasswordHash(hash), monitored);
    }
}
