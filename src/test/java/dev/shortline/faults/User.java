package dev.shortline.faults;

import dev.shortline.faults.Wire.Request;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.json.Json;
import java.util.HashMap;
import java.util.Map;

/** Words the requests of one account. Paths are relative to {@code /api/v1}. */
record User(String token) {

    Request get(String path) {
        return request("GET", path, Map.of(), Buffer.buffer());
    }

    Request send(String method, String path, Object json) {
        return request(method, path, Map.of(), Json.encodeToBuffer(json));
    }

    Request request(String method, String path, Map<String, String> headers, Buffer body) {
        var all = new HashMap<>(Map.of("Authorization", "Bearer " + token, "Content-Type", "application/json"));
        all.putAll(headers);
        return new Request(method, "/api/v1" + path, all, body);
    }
}
