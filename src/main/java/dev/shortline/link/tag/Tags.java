package dev.shortline.link.tag;

import dev.shortline.platform.http.Cursor;
import dev.shortline.platform.http.Page;
import dev.shortline.platform.http.Paging;
import dev.shortline.platform.sql.Sql;
import dev.shortline.platform.sql.SqlText;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** The tags in use in some groups. A tag exists for as long as a link has it. */
@Singleton
final class Tags {
    @Schema(name = "Tag")
    record TagCount(
            String name,

            @Schema(description = "How many links outside the bin have it")
            long links) {}

    private final Sql sql;

    Tags(Sql sql) {
        this.sql = sql;
    }

    /** By name. The cursor is the last name, which does not fit in a {@link Cursor}'s numbers. */
    Uni<Page<TagCount>> page(Set<Long> groupIds, @Nullable String part, Paging paging) {
        int limit = paging.limit();
        SqlText condition = new SqlText("tag > ").value(lastName(paging.cursorText()));
        if (part != null) {
            condition.add(" AND LOCATE(").value(part.toLowerCase(Locale.ROOT)).add(", LOWER(tag))");
        }
        return count(groupIds, condition, limit + 1)
                .map(tags -> tags.size() <= limit
                        ? new Page<>(tags, null)
                        : new Page<>(
                                tags.subList(0, limit),
                                cursor(tags.get(limit - 1).name())));
    }

    Uni<TagCount> get(Set<Long> groupIds, String name) {
        return count(groupIds, new SqlText("tag = ").value(name), 1)
                .map(found -> found.isEmpty() ? new TagCount(name, 0) : found.getFirst());
    }

    private Uni<List<TagCount>> count(Set<Long> groupIds, SqlText condition, int limit) {
        SqlText select = new SqlText("SELECT tag, SUM(links) FROM tag_sizes WHERE group_id IN ")
                .list(groupIds)
                .add(" AND ")
                .add(condition)
                .add(" GROUP BY tag ORDER BY tag LIMIT " + limit);
        return sql.list(row -> new TagCount(row.getString(0), row.getLong(1)), select);
    }

    private static String cursor(String lastName) {
        return Base64.getUrlEncoder().withoutPadding().encodeToString(lastName.getBytes(StandardCharsets.UTF_8));
    }

    private static String lastName(@Nullable String cursor) {
        try {
            return cursor == null ? "" : new String(Base64.getUrlDecoder().decode(cursor), StandardCharsets.UTF_8);
        } catch (IllegalArgumentException notBase64) {
            throw Cursor.invalid();
        }
    }
}
