package dev.tendigit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tendigit.cli.internal.io.Console;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Runs the examples of the README and the docs, each page in a folder of its own. A fenced block with a file name after
 * its language is saved as that file. In a {@code console} block, each command must print what stands below it, where a
 * line of {@code …} stands for any lines. {@code -Dpage=games} runs only the pages whose names start so.
 */
@DisabledOnOs(OS.WINDOWS)
final class DocsTest extends Shell {
    private static final Pattern BLOCK = Pattern.compile("(?ms)^```(\\w+) ?(\\S*)\\n(.*?)^```$");
    private static final Pattern COMMAND = Pattern.compile("(?s)(.*?<<END\\n.*?\\nEND|[^\\n]*)\\n(.*)");
    private static final Pattern LINK = Pattern.compile("]\\(([^):#]+)[)#]");

    /** A command line whose one use of the product comes last, with no redirection but a here-document. */
    private static final Pattern PLAIN_USE = Pattern.compile(
            "(?s)(?:(?!.*tendigit .*tendigit )[^|\\n]*\\| )?tendigit (?:[^|;&<>'\"\\n]|'[^']*'|\"[^\"]*\")*+(?:<<END\\n.*)?");

    static List<Path> pages() throws IOException {
        try (Stream<Path> docs = Files.list(ROOT.resolve("docs"))) {
            return Stream.concat(
                            Stream.of(ROOT.resolve("README.md")),
                            docs.filter(Files::isRegularFile).sorted())
                    .filter(page -> page.getFileName().toString().startsWith(System.getProperty("page", "")))
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("pages")
    void examplesRunAndLinksLead(Path page) throws IOException {
        String text = Files.readString(page);
        assertThat(output("cp -R '" + EXAMPLES + "' .")).isEmpty();

        for (MatchResult block : BLOCK.matcher(text).results().toList()) {
            if (block.group(1).equals("console")) {
                for (String example : block.group(3).substring(2).split("(?m)^\\$ ", -1)) {
                    run(example);
                }
            } else if (!block.group(2).isEmpty()) {
                write(block.group(2), block.group(3));
                assertThat(text.substring(block.end()))
                        .as("a command that uses the file")
                        .contains(block.group(2));
            } else {
                assertThat(block.group(1)).as("a block that is not run").isIn("sh", "text", "xml");
            }
        }
        LINK.matcher(text)
                .results()
                .forEach(link -> assertThat(page.resolveSibling(link.group(1))).exists());
    }

    private void run(String example) throws IOException {
        MatchResult parts = COMMAND.matcher(example).results().findFirst().orElseThrow();
        String expected = parts.group(2)
                .lines()
                .map(line -> line.equals("…") ? "(?s:.*)" : Pattern.quote(line + "\n"))
                .collect(Collectors.joining());

        String command = parts.group(1);
        assertThat(PLAIN_USE.matcher(command).matches() ? outputInThisProcess(command) : output(command))
                .as(command)
                .matches(expected);
    }

    /** Saves starting Java: the shell only works out the arguments and the input. */
    private String outputInThisProcess(String command) throws IOException {
        Path input = home.resolve("input");
        String args = output("tendigit() { printf '%s\\0' \"$@\"; cat >'" + input + "'; }; " + command);
        ByteArrayOutputStream both = new ByteArrayOutputStream();
        Main.execute(
                new Console(new ByteArrayInputStream(Files.readAllBytes(input)), both, both, folder, ""),
                args.substring(0, args.length() - 1).split("\0", -1));
        return both.toString(StandardCharsets.UTF_8);
    }
}
