package dev.shortline.platform.http;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import jakarta.inject.Singleton;
import org.jspecify.annotations.Nullable;

/** JSON merge patch (RFC 7396) over a record of writable fields. */
@Singleton
public final class MergePatch {
    public static final String MEDIA_TYPE = "application/merge-patch+json";

    private final ObjectMapper json;

    MergePatch(ObjectMapper json) {
        this.json = json;
    }

    public <T> T apply(@Nullable JsonNode patch, T current, Class<T> type) {
        if (patch == null || !patch.isObject()) {
            throw Problem.malformed("The body must be one JSON object.");
        }
        return read(merge(json.valueToTree(current), patch), type);
    }

    /** Binds part of a body, with the same problems as a whole one. */
    public <T> T read(JsonNode value, Class<T> type) {
        try {
            return json.treeToValue(value, type);
        } catch (JsonProcessingException e) {
            throw JsonProblems.explain(e);
        }
    }

    /** A null stays in the tree: to a record it is the same as absence, and a misspelt name is still refused. */
    private static JsonNode merge(@Nullable JsonNode target, JsonNode patch) {
        if (!(target instanceof ObjectNode object) || !patch.isObject()) {
            return patch;
        }
        patch.properties()
                .forEach(field -> object.set(field.getKey(), merge(object.get(field.getKey()), field.getValue())));
        return object;
    }
}
