package dev.tendigit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.cucumber.plugin.event.Result;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

final class RowsTest extends Shell {
    private static final String PRODUCT = "{a} ENTER {b} *";

    @ParameterizedTest
    @ValueSource(
            strings = {
                "a,b\n2,1.5\n1200.5,-2\n",
                "\ufeffsep=;\r\na;b;\r\n2;1,5;\r\n;;\r\n1.200,5;-2;\r\n",
                "Our sizes,\n\n\"a\",\"b\"\n\"2\",\"1,5\"\n\"1,200.5\",'-2",
                "Sizes\n\tA\tB\n0\t+2\t1.5\n1\t1 200.5\t-2\n"
            })
    void aTableIsReadAsASpreadsheetSavesIt(String table) throws IOException {
        write("t.csv", table);
        Result expected = printed("2\t1.5\t3.00", "1200.5\t-2\t-2401.00");
        assertThat(tendigit("run", "--rows", "t.csv", PRODUCT)).isEqualTo(expected);
        assertThat(piping(table, "run", "--rows", "-", PRODUCT)).isEqualTo(expected);
    }

    @Test
    void otherColumnsAreCarriedAlongAndOtherNamesVaryWithinARow() {
        assertThat(piping("a,a note\n2,\"two\nlines\"\n3,\n", "run", "--rows", "-", "--for", "b=1,10", PRODUCT))
                .isEqualTo(
                        printed("2\ttwo lines\t1\t2.00", "2\ttwo lines\t10\t20.00", "3\t\t1\t3.00", "3\t\t10\t30.00"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a,b⏎1,2⏎3,         | t.csv:3: b is empty
            a,b⏎1,2⏎1,5,2      | t.csv:3: the row has 3 cells
            a,b⏎"1,234",2      | t.csv:2: a: "1,234" has a comma
            a;b⏎1.234;2,5      | t.csv:2: the table has decimal commas
            a,b⏎(5),2          | t.csv:2: a: "(5)" is no plain number
            a,b⏎#DIV/0!,2      | t.csv:2: a:
            a,b⏎1,2⏎3,-        | t.csv:3: b has both numbers and a dash
            a,b⏎-,-⏎3,4        | t.csv:3: a has both numbers and a dash
            a,b⏎"1,2           | t.csv:2: a quotation mark
            1,2⏎3,4            | t.csv:1: the first row must give the names
            a,b⏎,              | t.csv:1: the table has no rows
            a,a⏎3,4            | t.csv:1: two columns
            a,c⏎3,4            | unknown name "{b}"
            """)
    void aFaultyTableIsRefusedBeforeAnyCaseRuns(String table, String cause) throws IOException {
        write("t.csv", table.replace('⏎', '\n'));
        Result result = tendigit("run", "--rows", "t.csv", PRODUCT);
        assertRefused(result, cause);
        assertThat(result.out()).isEmpty();
    }

    @Test
    void compareAndScriptsTakeRows() throws IOException {
        write("plus.rpn", "source: hp29c\nLBL 0 + RTN");
        write("times.rpn", "source: hp29c\nLBL 0 * RTN");
        assertThat(piping("a,b\n2,2\n2,3\n", "compare", "plus.rpn", "times.rpn", "--rows", "-", "{a} ENTER {b} GSB 0")
                        .out())
                .contains("2 cases, 1 difference", "a=2 b=3");
        write(
                "s.js",
                "console.log(hp29c().sweep('" + PRODUCT
                        + "', [{ a: 2, b: 3 }, { a: 4, b: 5 }]).map(c => c.display).join())");
        assertThat(tendigit("script", "s.js")).isEqualTo(printed("6.00,20.00"));
    }
}
