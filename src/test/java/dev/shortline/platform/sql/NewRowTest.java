package dev.shortline.platform.sql;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class NewRowTest {
    @Test
    void rowsOfOneTableShareAStatement() {
        List<NewRow> rows = List.of(
                new NewRow("b (x)", List.of(1)),
                new NewRow("a (y, z)", List.of(2, 3)),
                new NewRow("b (x)", List.of(4)));

        assertThat(NewRow.insertAll(new SqlText("DO 0"), rows))
                .hasToString("DO 0;INSERT INTO a (y, z) VALUES (2,3);INSERT INTO b (x) VALUES (1),(4)");
    }
}
