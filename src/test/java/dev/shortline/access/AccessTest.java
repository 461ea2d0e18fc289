package dev.shortline.access;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.fasterxml.jackson.databind.JsonNode;
import dev.shortline.testing.Api;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.response.Response;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/**
 * Walks the OpenAPI document, so that no endpoint can be forgotten. Each request is sent by those who must be refused,
 * and then by one who may send it: that it works shows that the refusals were about the sender.
 */
@QuarkusTest
class AccessTest {
    private final Map<String, JsonNode> operations = new TreeMap<>();
    private Api admin;
    private Api owner;
    private Api viewer;
    private Api editor;

    @BeforeEach
    void readDocument() {
        JsonNode paths =
                Api.anonymous().get("/openapi?format=json").as(JsonNode.class).get("paths");
        for (var path : paths.properties()) {
            String relative = path.getKey().replaceFirst("^/api/v1", "");
            path.getValue()
                    .properties()
                    .forEach(
                            method -> operations.put(Exercise.operation(method.getKey(), relative), method.getValue()));
        }
    }

    @Test
    void everyOperationHasALineInOperationsTxt() throws Exception {
        assertThat(Exercise.all().stream().map(Exercise::operation).distinct())
                .containsExactlyInAnyOrderElementsOf(operations.keySet());
    }

    @Test
    void everyOperationHasASummary() {
        assertThat(operations.keySet())
                .filteredOn(name -> !operations.get(name).has("summary"))
                .isEmpty();
    }

    @TestFactory
    Stream<DynamicTest> onlyItsAudienceMayUseAnOperation() throws Exception {
        admin = Api.admin();
        owner = admin.createUser();
        viewer = admin.createUser();
        editor = admin.createUser();
        new Belongings(owner, viewer, editor).fillIn("$key $link");
        return Exercise.all().stream().map(exercise -> dynamicTest(exercise.toString(), new Trial(exercise)::run));
    }

    private final class Trial {
        private final Exercise exercise;
        private final Belongings belongings = new Belongings(owner, viewer, editor);

        Trial(Exercise exercise) {
            this.exercise = exercise;
        }

        void run() {
            Api stranger = admin.createUser();
            switch (exercise.audience()) {
                case ANYBODY -> allow(Api.anonymous());
                case SELF ->
                    assertThat(allowOnlySignedIn(stranger).asString()).doesNotContain(Belongings.SECRET, owner.id());
                case ADMIN -> refuse(stranger, 403).allowOnlySignedIn(admin);
                case PRIVATE -> refuse(stranger, 404).refuse(editor, 404).allowOnlySignedIn(owner);
                case VIEWER -> refuse(stranger, 404).allowOnlySignedIn(viewer);
                case EDITOR -> refuse(stranger, 404).refuse(viewer, 403).allowOnlySignedIn(editor);
                case OWNER ->
                    refuse(stranger, 404)
                            .refuse(viewer, 403)
                            .refuse(editor, 403)
                            .allowOnlySignedIn(owner);
            }
        }

        private Response allowOnlySignedIn(Api sender) {
            refuse(Api.anonymous(), 401);
            JsonNode key = Api.read(sender.post("/api-keys", Map.of("name", "Reader", "readOnly", true)), 201);
            Api reader = sender.withToken(key.get("key").asText());
            if (exercise.writes()) {
                refuse(reader, 403);
            } else {
                allow(reader);
            }
            sender.delete("/api-keys/" + key.get("id").asText());
            return allow(sender);
        }

        /** An operation on many things answers for each of them, inside a 200. */
        private Trial refuse(Api sender, int status) {
            Response answer = exercise.send(sender, belongings);
            assertThat(answer.asString())
                    .as("%s, when it must be refused", exercise)
                    .contains("\"status\":" + status)
                    .doesNotContain(Belongings.SECRET);
            return this;
        }

        private Response allow(Api sender) {
            Response answer = exercise.send(sender, belongings);
            assertThat(answer.statusCode())
                    .as("%s: %s", exercise, answer.asString())
                    .isBetween(200, 299);
            assertThat(answer.asString()).as("%s", exercise).doesNotContainPattern("\"status\":40[134]");
            JsonNode documented = operations.get(exercise.operation()).at("/responses/" + answer.statusCode());
            assertThat(answer.asString().isEmpty() ? documented : documented.path("content"))
                    .as("what OpenAPI says of the %d that answers %s", answer.statusCode(), exercise)
                    .isNotEmpty();
            return answer;
        }
    }
}
