package dev.shortline.link.edit;

import static dev.shortline.link.TestLink.URL;
import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.equalTo;

import dev.shortline.link.Link;
import dev.shortline.link.LinkListener;
import dev.shortline.platform.sql.SqlText;
import dev.shortline.testing.Api;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.http.ContentType;
import io.vertx.core.Context;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;

/** Work on many links must leave the event loops to redirects. */
@QuarkusTest
class BulkWorkTest {
    @Inject
    WatchedThreads threads;

    @Test
    void noEventLoopBuildsTheStatementsOfManyLinks() {
        Api user = Api.newUser();
        String group = user.newGroup();
        Map<String, String> link = Map.of("url", URL, "title", WatchedThreads.TITLE, "tags", "old");

        List<String> ids = user.post("/links/batch", Map.of("links", Collections.nCopies(50, link)))
                .then()
                .contentType(ContentType.JSON)
                .extract()
                .path("items.link.id");
        user.post("/links/bulk", Map.of("action", "move", "ids", ids, "groupId", group));
        user.patch("/tags/old", Map.of("name", "new"));
        user.delete("/groups/" + group);
        user.delete("/bin").then().body("purged", equalTo(50));

        assertThat(threads.onEventLoop).hasSizeGreaterThanOrEqualTo(5).containsOnly(false);
    }

    @Singleton
    static final class WatchedThreads implements LinkListener {
        static final String TITLE = "On which thread?";

        final List<Boolean> onEventLoop = new CopyOnWriteArrayList<>();

        @Override
        public void append(SqlText transaction, Event event, List<Link> links) {
            if (TITLE.equals(links.getFirst().labels().title())) {
                onEventLoop.add(Context.isOnEventLoopThread());
            }
        }
    }
}
