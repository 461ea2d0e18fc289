package dev.shortline.link;

import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@QuarkusTest
class EntriesTest {
    private static final String URL = "https://example.com/?a={b}";

    @Inject
    Entries entries;

    @ParameterizedTest
    @CsvSource({"302, false, 302.", "308, true, 308?"})
    void aPlainLinkIsAShortLine(int status, boolean forwardQuery, String start) {
        var target = new Target(Long.MAX_VALUE, routing(status, forwardQuery), false, false);

        assertThat(Entries.of(target)).isEqualTo(start + Long.MAX_VALUE + " " + URL);
        assertThat(entries.target(Entries.of(target))).isEqualTo(target);
    }

    @Test
    void anyOptionOrStateIsKept() {
        Routing plain = routing(302, false);

        for (Target target : List.of(
                new Target(1, plain, true, false),
                new Target(1, plain, false, true),
                new Target(1, plain.withDisabled(true), false, false),
                new Target(1, plain.withPasswordHash("hash"), false, false))) {
            assertThat(entries.target(Entries.of(target))).isEqualTo(target);
        }
    }

    @Test
    void fieldsOfANewerReleaseAreIgnored() {
        assertThat(entries.domain("{\"rootUrl\": \"/\", \"later\": 1}")).isEqualTo(new Domain("/", null));
    }

    private static Routing routing(int status, boolean forwardQuery) {
        return new Routing(URL, status, false, null, null, null, null, null, forwardQuery, List.of(), null);
    }
}
