package dev.shortline.operations;

import static org.assertj.core.api.Assertions.assertThat;

import dev.shortline.testing.Replica;
import dev.shortline.testing.Stack;
import io.restassured.path.json.JsonPath;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class MonitoringIT {
    /** A metric's name, and the first label that it is selected by. */
    private static final Pattern SERIES = Pattern.compile("shortline_[a-z_]+(\\{[a-z]+=\"[^\"]+\")?");

    @AutoClose
    private final Stack stack = new Stack();

    private final Replica replica = stack.define(Map.of("JSON_LOGS", "true"));

    @BeforeAll
    void start() {
        replica.start();
        replica.awaitConsumer();
    }

    @ParameterizedTest
    @ValueSource(strings = {"deploy/monitoring/alerts.yaml", "deploy/monitoring/dashboard.json", "docs/monitoring.md"})
    void everyMetricThatIsNamedExists(Path file) throws IOException {
        List<String> named = seriesIn(Files.readString(file).replace("\\\"", "\""));
        List<String> served = seriesIn(replica.metrics());

        assertThat(named).isNotEmpty();
        assertThat(named)
                .filteredOn(series -> served.stream().noneMatch(one -> selects(series, one)))
                .isEmpty();
    }

    @Test
    void healthAndMetricsAreNotOnThePublicPort() {
        for (String path : List.of("/q/metrics", "/q/health/ready")) {
            replica.admin().basePath("").get(path).then().statusCode(404);
        }
    }

    @Test
    void logsAreJsonWithoutSecrets() {
        String log = replica.log();

        assertThat(log.lines())
                .isNotEmpty()
                .allSatisfy(line ->
                        assertThat(JsonPath.from(line).getString("level")).isNotEmpty());
        assertThat(log)
                .doesNotContain(
                        Stack.setting("SECRET"),
                        Stack.setting("ADMIN_PASSWORD"),
                        password("MYSQL_URL"),
                        password("REDIS_URL"));
    }

    private static boolean selects(String selector, String series) {
        return series.equals(selector) || series.startsWith(selector + "{");
    }

    private static List<String> seriesIn(String text) {
        return SERIES.matcher(text).results().map(MatchResult::group).distinct().toList();
    }

    private static String password(String url) {
        return Stack.setting(url).replaceAll(".*:(.*)@.*", "$1");
    }
}
