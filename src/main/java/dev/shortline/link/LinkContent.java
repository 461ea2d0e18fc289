package dev.shortline.link;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The writable part of a link, checked. */
public record LinkContent(Names names, Labels labels, Routing routing, boolean monitored) {
    public LinkContent withPasswordHash(@Nullable String hash) {
        return new LinkContent(names, labels, routing.withPasswordHash(hash), monitored);
    }

    public LinkContent withEnabled(boolean enabled) {
        return new LinkContent(names, labels, routing.withDisabled(!enabled), monitored);
    }

    /** Fails when that makes too many. */
    public LinkContent withTags(List<String> tags) {
        List<String> checked = LinkChecks.tags("tags", tags.stream().distinct().toList());
        return new LinkContent(
                names, new Labels(labels.title(), labels.notes(), labels.iconUrl(), checked), routing, monitored);
    }
}
