package dev.shortline.platform.http;

import jakarta.ws.rs.QueryParam;
import java.util.Optional;
import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.jspecify.annotations.Nullable;

/** The two parameters of every list. Take it as a {@code @BeanParam}. */
public record Paging(
        @QueryParam("limit")
        @Parameter(schema = @Schema(type = SchemaType.INTEGER, minimum = "1", maximum = "1000", defaultValue = "100"))
        @Nullable
        String limitText,

        @QueryParam("cursor") @Parameter(description = "The `next` of the page before") @Nullable
        String cursorText) {
    private static final int DEFAULT_LIMIT = 100;
    public static final int MAX_LIMIT = 1_000;

    public static Paging of(int limit, @Nullable String cursor) {
        return new Paging(Integer.toString(limit), cursor);
    }

    public int limit() {
        return Parameters.number("limit", limitText, DEFAULT_LIMIT, 1, MAX_LIMIT);
    }

    /** Where the page before ended, for a list whose order has this many keys. */
    public Optional<Cursor> after(int keys) {
        return Optional.ofNullable(cursorText).map(text -> Cursor.parse(text, keys));
    }

    /** The same for a list in order of one key, whose first page follows {@code start}. */
    public long afterKey(long start) {
        return after(1).map(cursor -> cursor.key(0)).orElse(start);
    }
}
