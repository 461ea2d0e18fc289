package dev.shortline.link;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shortline.platform.Futures;
import dev.shortline.testing.Api;
import io.quarkus.test.junit.QuarkusTest;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

@QuarkusTest
class DirectoryTest {
    @Inject
    Directory directory;

    @Inject
    Vertx vertx;

    @Test
    void visitsThatArriveTogetherShareOneCopyOfTheirOwnLink() {
        Api.admin().create("/links", Map.of("url", "https://example.com/a", "code", "crowd-a"));
        Api.admin().create("/links", Map.of("url", "https://example.com/b", "code", "crowd-b"));

        List<Optional<Target>> found = Futures.uni(() ->
                        vertx.timer(1).compose(onEventLoop -> findTogether("crowd-a", "crowd-b", "crowd-c", "crowd-a")))
                .await()
                .atMost(Duration.ofSeconds(30));

        assertThat(found)
                .map(target -> target.map(link -> link.routing().url()).orElse("none"))
                .containsExactly("https://example.com/a", "https://example.com/b", "none", "https://example.com/a");
        assertThat(found.get(3).orElseThrow()).isSameAs(found.getFirst().orElseThrow());
    }

    private Future<List<Optional<Target>>> findTogether(String... codes) {
        return Future.all(Stream.of(codes)
                        .map(code -> directory.link("", new Code(code)))
                        .toList())
                .map(all -> all.<Optional<Target>>list());
    }
}
