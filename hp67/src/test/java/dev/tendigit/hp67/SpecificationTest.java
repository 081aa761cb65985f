package dev.tendigit.hp67;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tendigit.core.Model;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** The instruction table against section 4 of the specification. */
final class SpecificationTest {
    private static final Pattern SINGLE =
            Pattern.compile("\\| ([0-9A-F]{2}) \\| ([\\d ]+) \\| ([^|]+) \\| [^|]+ \\| [^|]+ (?=\\|)");
    private static final Pattern RANGE =
            Pattern.compile("\\| ([0-9A-F]{2}) \\| \\*([dnLli ]+)\\* \\|([\\d ]*)\\| ([^|]+) (?=\\|)");

    @Test
    void everyInstructionHasItsByteKeycodesAndName() throws IOException {
        String text = Files.readString(Path.of(System.getProperty("tendigit.root"), "docs/machines/hp67.md"));
        String section = text.substring(text.indexOf("## 4."), text.indexOf("## 5."));
        List<String> listed = new ArrayList<>();
        SINGLE.matcher(section)
                .results()
                .forEach(row -> listed.add(line(
                        Integer.parseInt(row.group(1), 16),
                        row.group(2),
                        row.group(3).replace("point", "."))));
        RANGE.matcher(section).results().forEach(row -> addRange(row, listed));

        assertThat(Model.named("hp67").instructions())
                .map(each -> line(each.code(), each.keycodes(), each.mnemonic()))
                .hasSize(250)
                .containsExactlyInAnyOrderElementsOf(listed);
    }

    private static void addRange(MatchResult row, List<String> listed) {
        String kinds = row.group(2);
        for (int number = 0; number < 16; number++) {
            boolean isDigit = number < (kinds.contains("d") ? 10 : kinds.contains("n") ? 4 : 0);
            boolean isLetter = number >= 10 && number < 15 && kinds.matches(".*[Ll].*");
            if (isDigit || isLetter || (number == 15 && kinds.contains("i"))) {
                String letter = Integer.toHexString(number);
                String operand = number == 15 ? "(i)" : kinds.contains("l") ? letter : letter.toUpperCase(Locale.ROOT);
                String keycode = isDigit ? "0" + number : isLetter ? "" + (number + 1) : "24";
                listed.add(line(
                        Integer.parseInt(row.group(1), 16) + number,
                        row.group(3) + keycode,
                        row.group(4).replace("a digit", "") + " " + operand));
            }
        }
    }

    private static String line(int code, String keycodes, String name) {
        return code + ": " + keycodes.strip() + ": " + name.strip();
    }
}
