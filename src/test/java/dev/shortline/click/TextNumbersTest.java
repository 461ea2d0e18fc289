package dev.shortline.click;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TextNumbersTest {
    @Test
    void eachTextKeepsItsOwnNumberUntilTheTableIsFull() {
        TextNumbers texts = new TextNumbers(7);
        List<Integer> inTurn =
                IntStream.rangeClosed(1, TextNumbers.MOST).boxed().toList();

        for (int pass = 0; pass < 2; pass++) {
            List<Integer> numbers = inTurn.stream()
                    .map(n -> texts.numberOf(("https://example.com/" + n).getBytes(UTF_8)))
                    .toList();
            assertThat(numbers).isEqualTo(inTurn);
        }
        assertThat(texts.size()).isEqualTo(TextNumbers.MOST);
    }
}
