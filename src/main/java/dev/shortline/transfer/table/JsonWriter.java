package dev.shortline.transfer.table;

import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import io.vertx.core.json.Json;
import java.io.IOException;
import java.io.OutputStream;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A list of objects, one to a line. */
final class JsonWriter implements TableWriter {
    private final JsonGenerator json;
    private final List<String> names;
    private String separator = "\n";

    JsonWriter(OutputStream out, List<String> names) throws IOException {
        this.names = names;
        this.json = new JsonFactoryBuilder()
                .rootValueSeparator("")
                .enable(JsonWriteFeature.COMBINE_UNICODE_SURROGATES_IN_UTF8)
                .build()
                .createGenerator(out);
        json.writeRaw('[');
    }

    @Override
    public void write(List<@Nullable Object> values) throws IOException {
        json.writeRaw(separator);
        separator = ",\n";
        json.writeStartObject();
        for (int i = 0; i < values.size(); i++) {
            json.writeFieldName(names.get(i));
            writeValue(values.get(i));
        }
        json.writeEndObject();
    }

    private void writeValue(@Nullable Object value) throws IOException {
        switch (value) {
            case Instant time -> json.writeString(time.toString());
            case List<?> _, Record _ -> json.writeRawValue(Json.encode(value));
            case null, default -> json.writeObject(value);
        }
    }

    @Override
    public void finish() throws IOException {
        json.writeRaw("\n]\n");
        json.flush();
    }
}
