package dev.shortline.link;

import dev.shortline.link.cache.AddressCache;
import dev.shortline.link.cache.Loader;
import dev.shortline.link.cache.ReadThrough;
import dev.shortline.platform.sql.Pools;
import dev.shortline.platform.sql.Sql;
import dev.shortline.platform.sql.SqlText;
import io.micrometer.core.instrument.MeterRegistry;
import io.smallrye.mutiny.Uni;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import io.vertx.sqlclient.Row;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** What lies at an address. An empty answer is certain; what cannot be known fails with {@code Unavailable}. */
@Singleton
public final class Directory {
    private static final Duration LOAD_DEADLINE = Duration.ofSeconds(2);

    private final Sql sql;
    private final ReadThrough<Target> links;
    private final ReadThrough<Domain> domains;

    Directory(AddressCache cache, Entries entries, Pools pools, Vertx vertx, MeterRegistry metrics) {
        sql = pools.open("directory", Loader.STATEMENTS_AT_ONCE + 1, LOAD_DEADLINE);
        links = new ReadThrough<>(entries::target, this::loadLinks, sql::isDown, cache, vertx, metrics);
        domains = new ReadThrough<>(entries::domain, this::loadDomains, sql::isDown, cache, vertx, metrics);
    }

    public Future<Optional<Target>> link(String domain, Code code) {
        return links.find(code.address(domain));
    }

    public Future<Optional<Domain>> domain(String name) {
        return domains.find(Domain.address(name));
    }

    private Uni<Map<String, String>> loadLinks(List<String> addresses) {
        String select = "SELECT a.address, l.* FROM addresses a JOIN links l ON l.id = a.link_id";
        return load(select, addresses, row -> Entries.of(LinkRows.read(row).target()));
    }

    private Uni<Map<String, String>> loadDomains(List<String> addresses) {
        String select = """
                SELECT a.address, d.root_url, d.not_found_url
                FROM addresses a JOIN domains d ON CONCAT(d.name, '/') = a.address""";
        return load(
                select,
                addresses,
                row -> Entries.of(new Domain(row.getString("root_url"), row.getString("not_found_url"))));
    }

    private Uni<Map<String, String>> load(String select, List<String> addresses, Function<Row, String> read) {
        return sql.map(
                AddressRows::address,
                read,
                new SqlText(select).add(" WHERE a.address IN ").list(addresses));
    }
}
