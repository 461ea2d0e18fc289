package dev.shortline.platform.http;

import static org.assertj.core.api.Assertions.assertThat;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.CharRange;
import net.jqwik.api.constraints.StringLength;

class CursorTest {
    @Property(seed = "1")
    void keysSurviveTheRoundTrip(@ForAll long first, @ForAll long second) {
        Cursor read = Cursor.parse(Cursor.of(first, second).toString(), 2);

        assertThat(new long[] {read.key(0), read.key(1)}).containsExactly(first, second);
    }

    @Property(seed = "2", tries = 5_000)
    void anyOtherTextIsReadWholeOrRefusedAsBadInput(
            @ForAll @StringLength(min = 10, max = 12) @CharRange(from = '+', to = 'z') String text) {
        try {
            assertThat(Cursor.parse(text, 1).toString()).startsWith(text.substring(0, 10));
        } catch (Problem refusal) {
            assertThat(refusal.details().errors()).map(FieldError::field).containsExactly("cursor");
        }
    }
}
