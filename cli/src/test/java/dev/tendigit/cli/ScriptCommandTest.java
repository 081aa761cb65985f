package dev.tendigit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class ScriptCommandTest extends Shell {
    @Test
    void modulesArgumentsInputAndAStatus() throws IOException {
        write("s/lib/twice.js", "export const twice = text => text + text;");
        write("s/main.js", """
                import { twice } from "./lib/twice.js";
                console.log(await Promise.resolve(twice(args[0])), readLine());
                exit(7);
                """);

        assertThat(piping("typed\n", "script", "s/main.js", "ab")).isEqualTo(new Result(7, "abab typed\n", ""));
        assertThat(piping("print(1 + 1)", "script")).isEqualTo(printed("2"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        writeFile("a.txt", "") | 0
        null.x                 | 1
        let = = 1              | 2
        for (;;);              | 3
        """)
    void eachEndingHasItsStatus(String code, int status) {
        String timeout = status == 3 ? "500ms" : "1m";

        assertThat(tendigit("script", "--allow-write", ".", "--timeout", timeout, "-e", code)
                        .status())
                .isEqualTo(status);
    }
}
