package dev.shortline.visitor;

import static org.awaitility.Awaitility.await;
import static org.hamcrest.Matchers.contains;

import dev.shortline.testing.Browser;
import dev.shortline.testing.Replica;
import dev.shortline.testing.Stack;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Enrichment and reports read data files and use reflection, which a native executable has only if told to. */
class EnrichmentIT {
    @AutoClose
    private final Stack stack = new Stack();

    @Test
    void aClickIsReportedWithItsPlaceAndSystem(@TempDir Path directory) throws IOException {
        Path places = new MmdbWriter(4)
                .add("203.0.113.0", 24, Map.of("country_code", "DE", "city", "Munich"))
                .writeTo(directory.resolve("places.mmdb"));
        Replica replica = stack.start(Map.of("GEOIP_DATABASE", places.toString(), "TRUSTED_PROXIES", "127.0.0.1/32"));
        Replica.ShortLink link = replica.createLink("https://bücher.example/");

        Browser.as(Browser.IPHONE)
                .header("X-Forwarded-For", "203.0.113.9")
                .get(replica.url() + "/" + link.code())
                .then()
                .header("Location", "https://xn--bcher-kva.example/");

        await().atMost(Duration.ofSeconds(30)).until(() -> replica.clicks(link) == 1);
        replica.admin()
                .get("/links/{id}/stats?tz=Asia/Kathmandu", link.id())
                .then()
                .body("breakdowns.country.value", contains("DE"))
                .body("breakdowns.os.value", contains("iOS"));
    }
}
