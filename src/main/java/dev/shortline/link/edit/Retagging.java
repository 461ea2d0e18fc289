package dev.shortline.link.edit;

import dev.shortline.account.Caller;
import dev.shortline.group.Access;
import dev.shortline.link.Link;
import dev.shortline.link.LinkTerms;
import dev.shortline.link.list.Chronology;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Renames or removes a tag wherever it is, in the bin too. Each link gets a new version, as from any edit. */
@Singleton
public final class Retagging {
    private final Access access;
    private final Chronology chronology;
    private final LinkWriter writer;
    private final Changes changes;

    Retagging(Access access, Chronology chronology, LinkWriter writer, Changes changes) {
        this.access = access;
        this.chronology = chronology;
        this.writer = writer;
        this.changes = changes;
    }

    /** Gives how many links had the tag. With no new name, it is removed. */
    public Uni<Long> replace(Caller caller, Set<Long> groupIds, String tag, @Nullable String newName) {
        return Rights.of(access, caller, null)
                .map(rights -> changes.write(rights.editing(link -> replace(link, tag, newName))))
                .chain(write -> writer.all(chronology.inAndOutOfBin(groupIds, List.of(LinkTerms.TAG + tag)), write));
    }

    private static Link replace(Link link, String tag, @Nullable String newName) {
        List<String> tags = link.labels().tags().stream()
                .flatMap(own -> Stream.ofNullable(own.equals(tag) ? newName : own))
                .toList();
        return link.withContent(link.content().withTags(tags));
    }
}
