package dev.shortline.platform.http;

import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;

class ETagsTest {
    private record Version(int number) {}

    @Test
    void aTagThatAProxyWeakenedStillNamesOnlyItsOwnState() {
        String weakened = "W/" + ETags.of(new Version(1));

        assertThatCode(() -> ETags.requireMatch(weakened, new Version(1))).doesNotThrowAnyException();
        assertThatThrownBy(() -> ETags.requireMatch(weakened, new Version(2))).hasMessageContaining("has changed");
    }
}
