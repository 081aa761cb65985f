package dev.tendigit.core.spi.program;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/** How a program is used: the {@code use:} and {@code example:} lines of its file. */
public record Usage(List<Use> uses, List<Example> examples) {
    public static final Usage NONE = new Usage(List.of(), List.of());

    public Usage {
        uses = List.copyOf(uses);
        examples = List.copyOf(examples);
    }

    /** One row of the instructions. Any part may be empty. */
    public record Use(String instruction, String input, String keys, String output, String comment) {
        private static final int CELLS = 4;

        /** Reads what {@link #toString} writes. A semicolon starts the comment only after a blank. */
        public static Use parse(String text) {
            String[] parts = ListingHeader.oneLine(text).split("(?<!\\S);", 2);
            List<String> cells = new ArrayList<>(List.of(parts[0].split("\\|", CELLS)));
            cells.addAll(Collections.nCopies(CELLS - cells.size(), ""));
            cells.replaceAll(String::strip);
            return new Use(
                    cells.get(0), cells.get(1), cells.get(2), cells.get(3), parts.length > 1 ? parts[1].strip() : "");
        }

        @Override
        public String toString() {
            List<String> cells = new ArrayList<>(List.of(instruction, input, keys, output));
            while (cells.size() > 1 && cells.get(cells.size() - 1).isEmpty()) {
                cells.remove(cells.size() - 1);
            }
            return commented(String.join(" | ", cells).replace("|  |", "| |").strip(), comment);
        }
    }

    /** One line of keys of the worked example. */
    public record Example(String keys, String comment) {
        /** Reads what {@link #toString} writes. The # of {@code x # 0} starts no comment. */
        public static Example parse(String text) {
            String[] parts = ListingHeader.oneLine(text).split(";|(?<!\\S)(?<!\\b[xX] )#", 2);
            return new Example(parts[0].strip(), parts.length > 1 ? parts[1].strip() : "");
        }

        @Override
        public String toString() {
            return commented(keys, comment);
        }
    }

    /** The keys of every line. */
    public List<String> keys() {
        return Stream.concat(uses.stream().map(Use::keys), examples.stream().map(Example::keys))
                .toList();
    }

    private static String commented(String text, String comment) {
        return comment.isEmpty() ? text : (text + "  ; " + comment).strip();
    }
}
