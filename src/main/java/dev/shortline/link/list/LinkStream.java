package dev.shortline.link.list;

import dev.shortline.account.Caller;
import dev.shortline.link.Link;
import dev.shortline.link.Links;
import dev.shortline.link.list.Selections.Selection;
import io.smallrye.mutiny.Multi;
import jakarta.inject.Singleton;
import java.util.List;

/** All of a caller's links that pass a filter, oldest first. It reads no further ahead than its subscriber asks. */
@Singleton
public final class LinkStream {
    private final Selections selections;
    private final Chronology chronology;
    private final Links links;
    private final LinkList list;

    LinkStream(Selections selections, Chronology chronology, Links links, LinkList list) {
        this.selections = selections;
        this.chronology = chronology;
        this.links = links;
        this.list = list;
    }

    /** Each list has up to a thousand links and about two megabytes. */
    public Multi<List<Link>> of(Caller caller, LinkFilter filter) {
        return selections.of(caller, filter).onItem().transformToMulti(this::of);
    }

    private Multi<List<Link>> of(Selection wanted) {
        return chronology
                .all(wanted.groups(), wanted.criteria())
                .onItem()
                .transformToUniAndConcatenate(links::portions)
                .onItem()
                .transformToIterable(portions -> portions)
                .onItem()
                .transformToUniAndConcatenate(portion -> list.read(portion.ids(), wanted.groups()));
    }
}
