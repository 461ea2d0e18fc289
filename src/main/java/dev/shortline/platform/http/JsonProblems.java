package dev.shortline.platform.http;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import com.fasterxml.jackson.databind.exc.UnrecognizedPropertyException;
import io.vertx.core.json.Json;
import java.time.Instant;
import java.util.Collection;
import org.jspecify.annotations.Nullable;

/** Says what is wrong with a JSON body in the API's terms, rather than in Jackson's or Java's. */
final class JsonProblems {
    private JsonProblems() {}

    static Problem explain(JsonProcessingException failure) {
        if (failure.getCause() instanceof Problem problem) {
            return problem;
        } else if (failure.getCause() instanceof JsonParseException syntax) {
            return explain(syntax);
        } else if (failure instanceof JsonMappingException mapping) {
            return mapping.getPath().isEmpty()
                    ? Problem.malformed("The body must be one JSON object.")
                    : Problem.invalid(path(mapping), cause(mapping));
        }
        return Problem.malformed("The body is not valid JSON" + place(failure.getLocation()) + ".");
    }

    private static String cause(JsonMappingException failure) {
        if (failure instanceof UnrecognizedPropertyException) {
            return "There is no such field, or it cannot be written.";
        }
        return failure instanceof MismatchedInputException mismatch && mismatch.getTargetType() != null
                ? "This must be " + describe(mismatch.getTargetType()) + "."
                : "This value is out of range.";
    }

    private static String describe(Class<?> type) {
        if (type == String.class) {
            return "a string";
        } else if (type == Boolean.class || type == boolean.class) {
            return "true or false";
        } else if (type.isPrimitive() || Number.class.isAssignableFrom(type)) {
            return "a whole number";
        } else if (type == Instant.class) {
            return "a time with its offset, such as 2030-01-31T09:00:00Z";
        } else if (type.isEnum()) {
            return "one of " + Json.encode(type.getEnumConstants());
        }
        return Collection.class.isAssignableFrom(type) ? "a list" : "an object";
    }

    private static String path(JsonMappingException failure) {
        StringBuilder path = new StringBuilder();
        for (JsonMappingException.Reference step : failure.getPath()) {
            if (step.getFieldName() == null) {
                path.append('[').append(step.getIndex()).append(']');
            } else {
                path.append(path.isEmpty() ? "" : ".").append(step.getFieldName());
            }
        }
        return path.toString();
    }

    private static String place(@Nullable JsonLocation at) {
        return at == null ? "" : " at line " + at.getLineNr() + ", column " + at.getColumnNr();
    }
}
