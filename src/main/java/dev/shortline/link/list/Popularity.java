package dev.shortline.link.list;

import dev.shortline.link.LinkRanking;
import dev.shortline.link.list.Chronology.Direction;
import dev.shortline.platform.http.Cursor;
import dev.shortline.platform.http.Page;
import dev.shortline.platform.http.Paging;
import dev.shortline.platform.sql.SqlText;
import dev.shortline.platform.sql.Steps;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Pages through links by one of their figures, highest first, and then through those where it is zero, newest first.
 *
 * <p>If few links pass the filter, they are found first, along the filter's index, and sorted here. Otherwise {@link Ranks}
 * finds the clicked ones, and {@link Chronology} the rest.
 */
@Singleton
final class Popularity {
    /** Few are so many pages' worth. The longer a page, the further the index would have to be read to fill it. */
    static final int FEW_PAGES = 200;

    private static final int MOST_SORTED = 20_000;
    private static final int STATEMENT_LINKS = 2_000;
    private static final Comparator<Place> ORDER = Comparator.comparingLong(Place::figure)
            .thenComparingLong(place -> place.figure > 0 ? 0 : place.createdAt)
            .thenComparingLong(Place::id)
            .reversed();

    record Place(long figure, long createdAt, long id) {
        static final Place TOP = new Place(Long.MAX_VALUE, 0, Long.MAX_VALUE);
        static final Place BOTTOM = new Place(0, 0, 0);

        static Place of(long figure, Cursor creation) {
            return new Place(figure, creation.key(0), creation.key(1));
        }

        Cursor cursor() {
            return Cursor.of(figure, createdAt, id);
        }
    }

    record Query(SqlText figures, Collection<Long> groupIds, Criteria criteria, Place after, int wanted) {
        int few() {
            return Math.min(FEW_PAGES * wanted, MOST_SORTED);
        }
    }

    private final ListPools pools;
    private final Chronology chronology;
    private final Ranks ranks;
    private final LinkRanking ranking;

    Popularity(ListPools pools, Chronology chronology, Ranks ranks, LinkRanking ranking) {
        this.pools = pools;
        this.chronology = chronology;
        this.ranks = ranks;
        this.ranking = ranking;
    }

    Uni<Page<Long>> page(LinkRanking.Figure by, Collection<Long> groupIds, Criteria criteria, Paging paging) {
        Place after = paging.after(3)
                .map(cursor -> new Place(cursor.key(0), cursor.key(1), cursor.key(2)))
                .orElse(Place.TOP);
        return places(new Query(ranking.table(by), groupIds, criteria, after, paging.limit() + 1))
                .map(places -> Page.of(places, paging.limit(), Place::cursor).map(Place::id));
    }

    private Uni<List<Place>> places(Query query) {
        if (!query.criteria.isSelective()) {
            return walk(query);
        }
        return chronology
                .any(query.groupIds, query.criteria, query.few() + 1)
                .chain(found -> found.size() > query.few() ? walk(query) : sort(found, query));
    }

    private Uni<List<Place>> sort(List<Cursor> links, Query query) {
        return figures(links.stream().map(link -> link.key(1)).sorted().toList(), query)
                .map(figures -> links.stream()
                        .map(link -> Place.of(figures.getOrDefault(link.key(1), 0L), link))
                        .filter(place -> ORDER.compare(place, query.after) > 0)
                        .sorted(ORDER)
                        .limit(query.wanted)
                        .toList());
    }

    private Uni<Map<Long, Long>> figures(List<Long> linkIds, Query query) {
        Map<Long, Long> figures = new HashMap<>();
        SqlText select = new SqlText("SELECT link_id, figure FROM ").add(query.figures);
        return Steps.inChunks(
                        linkIds,
                        STATEMENT_LINKS,
                        chunk -> pools.of(query.criteria)
                                .each(
                                        new SqlText(select + " f WHERE link_id IN ").list(chunk),
                                        row -> figures.put(row.getLong(0), row.getLong(1))))
                .replaceWith(figures);
    }

    private Uni<List<Place>> walk(Query query) {
        if (query.after.figure <= 0) {
            return unclicked(query, Cursor.of(query.after.createdAt, query.after.id), query.wanted);
        }
        List<Place> places = new ArrayList<>();
        return ranks.highest(query)
                .invoke(places::addAll)
                .chain(() -> unclicked(query, Direction.NEWEST_FIRST.start(), query.wanted - places.size()))
                .invoke(places::addAll)
                .replaceWith(places);
    }

    private Uni<List<Place>> unclicked(Query query, Cursor after, int most) {
        if (most == 0) {
            return Uni.createFrom().item(List.of());
        }
        Criteria criteria = query.criteria.and(new SqlText("NOT EXISTS (SELECT 1 FROM ")
                .add(query.figures)
                .add(" f WHERE f.link_id = l.id AND f.group_id = l.group_id)"));
        return chronology
                .next(Direction.NEWEST_FIRST, query.groupIds, criteria, after, most)
                .map(links -> links.stream().map(link -> Place.of(0, link)).toList());
    }
}
