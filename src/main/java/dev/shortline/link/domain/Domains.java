package dev.shortline.link.domain;

import com.fasterxml.jackson.databind.JsonNode;
import dev.shortline.link.AddressRows;
import dev.shortline.link.Domain;
import dev.shortline.link.Holder;
import dev.shortline.link.ShortUrls;
import dev.shortline.link.cache.CacheOutbox;
import dev.shortline.platform.Futures;
import dev.shortline.platform.Ids;
import dev.shortline.platform.http.Cursor;
import dev.shortline.platform.http.ETags;
import dev.shortline.platform.http.MergePatch;
import dev.shortline.platform.http.Page;
import dev.shortline.platform.http.Paging;
import dev.shortline.platform.http.Problem;
import dev.shortline.platform.sql.Sql;
import dev.shortline.platform.sql.SqlErrors;
import dev.shortline.platform.sql.SqlText;
import dev.shortline.platform.sql.Statements;
import io.smallrye.mutiny.Uni;
import io.vertx.sqlclient.Row;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Keeps the registered domains. Each has an address of its own, by which the redirect finds and caches it. */
@Singleton
final class Domains {
    /** Stands for the default domain, which has no row. */
    private static final long DEFAULT_ID = 0;

    private static final String SELECT = "SELECT id, name, root_url, not_found_url FROM domains ";

    private final Sql sql;
    private final DomainChecks checks;
    private final MergePatch patches;
    private final CacheOutbox outbox;
    private final Ids ids;
    private final Clock clock;
    private final DomainView defaultDomain;

    Domains(
            Sql sql,
            DomainChecks checks,
            MergePatch patches,
            CacheOutbox outbox,
            Ids ids,
            Clock clock,
            ShortUrls shortUrls) {
        this.sql = sql;
        this.checks = checks;
        this.patches = patches;
        this.outbox = outbox;
        this.ids = ids;
        this.clock = clock;
        this.defaultDomain = new DomainView(Long.toString(DEFAULT_ID), shortUrls.host(""), true, null, null);
    }

    /** The default domain first, then in order of registration. */
    Uni<Page<DomainView>> page(Paging paging) {
        Optional<Long> after = paging.after(1).map(cursor -> cursor.key(0));
        int limit = paging.limit();
        return sql.list(Domains::view, SELECT + "WHERE id > ? ORDER BY id LIMIT ?", after.orElse(DEFAULT_ID), limit + 1)
                .map(rows -> after.isPresent()
                        ? rows
                        : Stream.concat(Stream.of(defaultDomain), rows.stream()).toList())
                .map(rows -> Page.of(rows, limit, last -> Cursor.of(Long.parseLong(last.id()))));
    }

    Uni<DomainView> get(String id) {
        return id.equals(defaultDomain.id()) ? Uni.createFrom().item(defaultDomain) : read(sql, id, "");
    }

    Uni<DomainView> register(DomainFields typed) {
        DomainFields domain = checks.check(typed);
        long id = ids.next();
        SqlText insert = new SqlText("INSERT INTO domains (id, name, root_url, not_found_url, created_at) VALUES ")
                .list(Arrays.asList(id, domain.name(), domain.rootUrl(), domain.notFoundUrl(), clock.instant()));
        AddressRows.reassign(insert, Map.of(Domain.address(domain.name()), Holder.NOBODY));
        return publishing(tx -> tx.run(insert).chain(() -> read(tx, Long.toString(id), "")))
                .onFailure(SqlErrors::isDuplicate)
                .transform(duplicate -> Problem.taken("name", "This domain is registered already."));
    }

    Uni<DomainView> change(String id, JsonNode patch, @Nullable String ifMatch) {
        return publishing(tx -> lock(tx, id)
                .map(stored -> merge(stored.fields(), patch, ifMatch))
                .chain(domain -> tx.run(
                        "UPDATE domains SET root_url = ?, not_found_url = ? WHERE name = ?",
                        domain.rootUrl(),
                        domain.notFoundUrl(),
                        domain.name()))
                .chain(() -> read(tx, id, "")));
    }

    /**
     * Its own address goes first, which waits for the links that are being stored on it, and keeps more out. The codes
     * that it once had stay reserved, in case it is registered again.
     */
    Uni<Void> remove(String id) {
        return publishing(tx -> lock(tx, id)
                        .call(domain ->
                                tx.run("DELETE FROM addresses WHERE address = ?", Domain.address(domain.name())))
                        .call(domain -> requireUnused(tx, domain.name()))
                        .call(domain -> tx.run("DELETE FROM domains WHERE name = ?", domain.name())))
                .replaceWithVoid();
    }

    private DomainFields merge(DomainFields stored, JsonNode patch, @Nullable String ifMatch) {
        ETags.requireMatch(ifMatch, stored);
        DomainFields domain = checks.check(patches.apply(patch, stored, DomainFields.class));
        if (!domain.name().equals(stored.name())) {
            throw Problem.invalid("name", "A domain's name cannot be changed. Register the new one.");
        }
        return domain;
    }

    /** A zero follows the slash, so the range holds just this domain's addresses. */
    private static Uni<?> requireUnused(Statements tx, String name) {
        return tx.run(
                        "SELECT 1 FROM addresses WHERE address > ? AND address < ? AND link_id IS NOT NULL LIMIT 1",
                        name + "/",
                        name + "0")
                .invoke(rows -> {
                    if (rows.size() > 0) {
                        throw Problem.of(
                                409, "domain-in-use", "Links or aliases still use this domain, perhaps in a bin.");
                    }
                });
    }

    /** Runs a transaction, and tells Redis about the domain that it gives. */
    private Uni<DomainView> publishing(Function<Statements, Uni<DomainView>> change) {
        return Futures.unstoppable(sql.transaction(tx -> change.apply(tx)
                        .chain(domain -> outbox.store(tx, List.of(Domain.address(domain.name())))
                                .map(notice -> Map.entry(domain, notice))))
                .chain(done -> outbox.deliver(done.getValue()).replaceWith(done.getKey())));
    }

    private Uni<DomainView> lock(Statements tx, String id) {
        if (id.equals(defaultDomain.id())) {
            throw Problem.of(
                    409,
                    "default-domain",
                    "The default domain is set by SHORTLINE_BASE_URL, SHORTLINE_ROOT_URL and SHORTLINE_NOT_FOUND_URL.");
        }
        return read(tx, id, " FOR UPDATE");
    }

    private static Uni<DomainView> read(Statements sql, String id, String lock) {
        return sql.first(
                        Domains::view,
                        SELECT + "WHERE id = ?" + lock,
                        Ids.parse(id).orElse(DEFAULT_ID))
                .map(found -> found.orElseThrow(() -> Problem.notFound("domain")));
    }

    private static DomainView view(Row row) {
        return new DomainView(
                row.getLong("id").toString(),
                row.getString("name"),
                false,
                row.getString("root_url"),
                row.getString("not_found_url"));
    }
}
