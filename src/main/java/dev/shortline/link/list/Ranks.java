package dev.shortline.link.list;

import dev.shortline.link.list.Popularity.Place;
import dev.shortline.link.list.Popularity.Query;
import dev.shortline.platform.sql.SqlText;
import dev.shortline.platform.sql.Unions;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Optional;

/**
 * Finds the highest figures above zero among the links that pass a filter. It can go down the figures, which is quick if
 * many at the top pass, or through the links that pass, which is quick if they are few. Nothing tells beforehand how the
 * two are related, so it goes down only so far, then counts the links, and raises both bounds until one way is done.
 */
@Singleton
final class Ranks {
    private static final int GROWTH = 10;
    private static final String HIGHEST = " ORDER BY figure DESC, id DESC LIMIT ";

    private final ListPools pools;
    private final Census census;

    Ranks(ListPools pools, Census census) {
        this.pools = pools;
        this.census = census;
    }

    /** The bin is always read whole, since it seldom holds the most clicked, and only a link's row tells that it is there. */
    Uni<List<Place>> highest(Query query) {
        if (query.criteria().recycled()) {
            return throughLinks(query);
        }
        return query.criteria().isSelective() ? within(query.few(), query) : downTo(Place.BOTTOM, query);
    }

    private Uni<List<Place>> within(long depth, Query query) {
        return floor(depth, query)
                .chain(floor -> downTo(floor.orElse(Place.BOTTOM), query)
                        .chain(places -> floor.isEmpty() || places.size() == query.wanted()
                                ? Uni.createFrom().item(places)
                                : retry(GROWTH * depth, query)));
    }

    private Uni<List<Place>> retry(long bound, Query query) {
        return census.count(query.groupIds(), query.criteria().lead(), bound)
                .chain(links -> links < bound ? throughLinks(query) : within(bound, query));
    }

    /** The highest place that lies this deep in any of the groups, if one has so many. */
    private Uni<Optional<Place>> floor(long depth, Query query) {
        String select = "SELECT f.figure, f.link_id AS id FROM %s f WHERE %s AND f.group_id = "
                .formatted(query.figures(), below(query.after()));
        SqlText floors = Unions.firstOfAll(
                query.groupIds(),
                group -> new SqlText("SELECT * FROM (" + select + group + HIGHEST + "1 OFFSET " + depth + ") deep"),
                HIGHEST + 1);
        return read(query, floors).map(places -> places.stream().findFirst());
    }

    private Uni<List<Place>> downTo(Place floor, Query query) {
        return join(query.figures() + " f JOIN " + query.criteria().byId(), floor, query);
    }

    private Uni<List<Place>> throughLinks(Query query) {
        return join(query.criteria().byGroup() + " JOIN " + query.figures() + " f", Place.BOTTOM, query);
    }

    private Uni<List<Place>> join(String tables, Place floor, Query query) {
        String select = """
                SELECT STRAIGHT_JOIN f.figure, f.link_id AS id FROM %s ON l.id = f.link_id AND l.group_id = f.group_id
                WHERE %s AND NOT %s AND %s AND f.group_id =\s""".formatted(
                tables, below(query.after()), below(floor), query.criteria().condition());
        return read(
                query,
                Unions.firstOfAll(
                        query.groupIds(), group -> new SqlText(select).number(group), HIGHEST + query.wanted()));
    }

    private Uni<List<Place>> read(Query query, SqlText select) {
        return pools.of(query.criteria()).list(row -> new Place(row.getLong(0), 0, row.getLong(1)), select);
    }

    private static String below(Place place) {
        return "(f.figure < %1$s OR (f.figure = %1$s AND f.link_id < %2$s))".formatted(place.figure(), place.id());
    }
}
