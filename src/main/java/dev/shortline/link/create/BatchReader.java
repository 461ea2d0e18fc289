package dev.shortline.link.create;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.shortline.link.LinkDraft;
import dev.shortline.platform.http.MergePatch;
import dev.shortline.platform.http.Problem;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads a batch's body as far as its rows, and then each row by itself, so that a bad one spoils no other. */
@Singleton
final class BatchReader {
    static final int MOST_ROWS = 1_000;

    /** A tree takes many times the memory of its text when its values are tiny. */
    private static final int MOST_TOKENS = 500_000;

    record Rows(@Nullable List<JsonNode> links) {}

    private final JsonFactory parsers = JsonFactory.builder()
            .streamReadConstraints(
                    StreamReadConstraints.builder().maxTokenCount(MOST_TOKENS).build())
            .build();
    private final ObjectMapper json;
    private final MergePatch binder;

    BatchReader(ObjectMapper json, MergePatch binder) {
        this.json = json;
        this.binder = binder;
    }

    List<JsonNode> rows(byte[] body) {
        List<JsonNode> rows =
                Problem.require("links", Problem.require("links", parse(body)).links());
        if (rows.size() > MOST_ROWS) {
            throw Problem.invalid("links", "A batch may have up to 1,000 links.");
        }
        return rows;
    }

    LinkDraft draft(JsonNode row) {
        if (!row.isObject()) {
            throw Problem.malformed("Each link must be a JSON object.");
        }
        return binder.read(row, LinkDraft.class);
    }

    private @Nullable Rows parse(byte[] body) {
        try (JsonParser parser = parsers.createParser(body)) {
            return json.readValue(parser, Rows.class);
        } catch (IOException failure) {
            if (failure instanceof StreamConstraintsException
                    || failure.getCause() instanceof StreamConstraintsException) {
                throw Problem.tooLarge("This batch holds too many values. Send it in parts.");
            }
            throw new UncheckedIOException(failure);
        }
    }
}
