package dev.tendigit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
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
 * line of {@code …} stands for any lines.
 */
@DisabledOnOs(OS.WINDOWS)
final class DocsTest extends Shell {
    private static final Pattern BLOCK = Pattern.compile("(?ms)^```(\\w+) ?(\\S*)\\n(.*?)^```$");
    private static final Pattern COMMAND = Pattern.compile("(?s)(.*?<<END\\n.*?\\nEND|[^\\n]*)\\n(.*)");
    private static final Pattern LINK = Pattern.compile("]\\(([^):#]+)[)#]");

    static Stream<Path> pages() throws IOException {
        try (Stream<Path> docs = Files.list(ROOT.resolve("docs"))) {
            return Stream.concat(
                    Stream.of(ROOT.resolve("README.md")),
                    docs.filter(Files::isRegularFile).sorted())
                    .toList()
                    .stream();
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

        assertThat(output(parts.group(1))).as(parts.group(1)).matches(expected);
    }
}
