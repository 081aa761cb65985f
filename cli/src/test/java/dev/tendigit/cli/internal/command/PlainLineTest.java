package dev.tendigit.cli.internal.command;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine;

final class PlainLineTest {
    private static final List<String> WORDS = List.of(
            "a",
            "a b",
            "",
            "-",
            "--",
            "-5",
            "7",
            "010",
            "+3",
            "0x10",
            "true",
            "false",
            "REAL",
            "keys",
            "@f",
            "${x}",
            "\"q\"",
            "a=b",
            "a,b",
            "*",
            "--json=false",
            "-mhp65",
            "run",
            "--wrong");

    @ParameterizedTest
    @ValueSource(strings = {"run", "check", "list", "test", "script"})
    void whatItReadsPicocliReadsAlike(String name) {
        List<String> options =
                List.copyOf(Tendigit.command(name).getCommandSpec().optionsMap().keySet());
        Random random = new Random(1);
        int read = 0;
        for (int round = 0; round < 800; round++) {
            List<String> line = new ArrayList<>();
            for (int words = random.nextInt(6); words > 0; words--) {
                List<String> from = random.nextInt(5) < 2 ? options : WORDS;
                line.add(from.get(random.nextInt(from.size())));
            }
            String[] rest = line.toArray(String[]::new);
            line.add(0, name);
            Subcommand plain = Tendigit.named(name);
            if (PlainLine.read(line.toArray(String[]::new), plain)) {
                CommandLine picocli = Tendigit.command(name);
                picocli.parseArgs(rest);
                assertThat(plain).as("%s", line).usingRecursiveComparison().isEqualTo(picocli.getCommand());
                read += rest.length > 1 ? 1 : 0;
            }
        }
        assertThat(read).as("lines of several words that needed no Picocli").isGreaterThan(10);
    }
}
