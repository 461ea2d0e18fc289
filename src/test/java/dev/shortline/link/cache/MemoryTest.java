package dev.shortline.link.cache;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class MemoryTest {
    @Test
    void aFullMemoryKeepsWhatItHasAndTakesNoMore() {
        Memory<Integer> memory = new Memory<>("stamp");
        String entry = "x".repeat(100_000);
        int tenthOfTheHeap = (int) (Runtime.getRuntime().maxMemory() / 10 / entry.length());

        for (int i = 0; i <= tenthOfTheHeap; i++) {
            memory.keep("/" + i, entry, i);
        }

        assertThat(memory.recall("/0")).contains(0);
        assertThat(memory.recall("/" + tenthOfTheHeap)).isEmpty();
    }
}
