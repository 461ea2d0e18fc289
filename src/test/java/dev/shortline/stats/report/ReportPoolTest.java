package dev.shortline.stats.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shortline.platform.sql.SqlText;
import dev.shortline.stats.Workbench;
import dev.shortline.testing.Api;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

@QuarkusTest
class ReportPoolTest {
    @Inject
    ReportPool pool;

    @Test
    void rowsAreFoldedAwayFromTheLoopsThatServeRequests() {
        Api user = Api.newUser();
        user.get("/groups/{id}/stats", user.defaultGroupId()).then().statusCode(200);
        CompletableFuture<Thread> folding = new CompletableFuture<>();

        Workbench.done(
                pool.read(sql -> sql.each(new SqlText("SELECT 1"), row -> folding.complete(Thread.currentThread()))));

        assertThat(folding.join().getName()).isEqualTo("side-loop");
    }
}
