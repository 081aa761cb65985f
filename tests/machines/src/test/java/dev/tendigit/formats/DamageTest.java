package dev.tendigit.formats;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tendigit.core.Calculator;
import dev.tendigit.core.InputException;
import dev.tendigit.core.Instruction;
import dev.tendigit.core.Model;
import dev.tendigit.core.spi.model.MachineModel;
import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.core.spi.program.Step;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * Random programs in random layouts load with no note. Once damaged, each loads as before, or is refused, or gets a note
 * on the damaged line, unless the damage has left a valid listing, which loads as written.
 */
final class DamageTest {
    /** {@code -Dpages=100000} makes a long run of it. */
    private static final int PAGES = Integer.getInteger("pages", 200);

    private static final List<String> TABLES = List.of(
            "",
            "Stack:\nZ: a\nY: b\nX: c",
            "X: n\nY: x\nZ:\nT:",
            "R1  sum of x\nR2  1/x\nR3\nR4",
            "Registers\n1 x value\n2 e\n3 the count",
            "Labels used:\nA start\nB result");

    private static final List<String> REPLIES = List.of(
            "I will redo it for my TI-58C.",
            "Is there one for the HP-41?",
            "Mine is for the HP-65, and one for the HP-29C.",
            "Nice on an HP-15C");

    private static final String STRAYS = "0123456789OlISBxe .-+/*^";

    /** One page, and the means to damage it. */
    private static final class Sample {
        final Random random;
        final Model model;
        final Typesetter typesetter;
        final List<Printed> program;
        final List<List<String>> cells;
        final List<String> lines;

        Sample(int seed) {
            random = new Random(seed * 7919L + 29);
            random.nextInt();
            model = Model.named(random.nextBoolean() ? "hp29c" : "hp65");
            typesetter = Typesetter.random(random);
            program = Printed.program(model, !typesetter.columns().equals("K") || random.nextBoolean(), random);
            cells = typesetter.cells(program, random);
            lines = typesetter.lines(cells);
        }

        Listing read(List<String> listing) {
            return new Folder().with("page", typesetter.page(listing, model)).load("page");
        }

        /**
         * What is wrong with the outcome of a damaged listing, or the empty string.
         *
         * @param asWritten whether other steps are what the damaged listing says
         */
        String judge(List<String> damaged, Predicate<List<Instruction>> asWritten) {
            int line = 0;
            while (line < Math.min(lines.size(), damaged.size())
                    && lines.get(line).equals(damaged.get(line))) {
                line++;
            }
            int damagedLine = typesetter.firstLine() + line;
            // Where a row takes several lines, the note is on its first.
            int leeway = typesetter.flow() == Typesetter.Flow.CELL_PER_LINE
                    ? 3
                    : typesetter.flow() == Typesetter.Flow.WRAPPED ? 1 : 0;
            Listing read;
            try {
                read = read(damaged);
            } catch (InputException refusal) {
                return refusal.lines().stream().allMatch(fault -> fault.matches("page(?::\\d+|#\\d+)?: .+"))
                        ? ""
                        : refusal.getMessage();
            }
            boolean sound = read.instructions().equals(trimmed(Printed.stepsOf(program)))
                    || read.notes().stream().anyMatch(note -> Math.abs(note.line() - damagedLine) <= leeway)
                    || asWritten.test(read.instructions());
            return sound
                    ? ""
                    : "line " + damagedLine + " of\n" + typesetter.page(damaged, model) + "gave\n" + read.toListing()
                            + read.notes();
        }

        List<Instruction> trimmed(List<Instruction> steps) {
            return Listing.of(
                            MachineModel.of(model), steps.stream().map(Step::of).toList())
                    .instructions();
        }

        /** Whether the steps are what keying these rows in gives. Only names that nothing checks can be so. */
        boolean areKeyedBy(List<Instruction> steps, int row, String keys, List<Printed> rest) {
            List<Instruction> before = Printed.stepsOf(program.subList(0, row));
            if (steps.size() < before.size() - 3 || typesetter.columns().contains("C")) {
                return false;
            }
            Calculator calculator = model.newCalculator();
            try {
                calculator.press(":prgm CLEAR PRGM " + keys);
            } catch (InputException notKeys) {
                return false;
            }
            List<Instruction> keyed = new ArrayList<>(calculator.program().instructions());
            keyed.addAll(
                    keyed.isEmpty() && !keys.isBlank()
                            ? List.of(model.instructions().get(0))
                            : List.of());
            // A legend's shift key may be the step before it.
            return IntStream.rangeClosed(0, keyed.size() == 2 ? 1 : 0).anyMatch(shift -> {
                List<Instruction> all = Stream.of(before, keyed.subList(shift, keyed.size()), Printed.stepsOf(rest))
                        .flatMap(List::stream)
                        .toList();
                int next = before.size() + keyed.size() - shift;
                return steps.equals(trimmed(all))
                        || (model.id().equals("hp65") && row + 1 < program.size() && isSameBut(next, steps, all));
            });
        }

        /** Without its shift key above it, the next row's legend implies one. */
        private static boolean isSameBut(int shift, List<Instruction> steps, List<Instruction> expected) {
            return steps.size() == expected.size() + 1
                    && steps.get(shift).keys().matches("f|g|f-1")
                    && steps.subList(0, shift).equals(expected.subList(0, shift))
                    && steps.subList(shift + 1, steps.size()).equals(expected.subList(shift, expected.size()));
        }

        String slip(String text) {
            int at = random.nextInt(text.length());
            String stray = String.valueOf(STRAYS.charAt(random.nextInt(STRAYS.length())));
            return switch (random.nextInt(3)) {
                case 0 -> text.substring(0, at) + stray + text.substring(at + 1);
                case 1 -> text.substring(0, at) + text.substring(at + 1);
                default -> text.substring(0, at) + stray + text.substring(at);
            };
        }

        /** The first and last rows have the fewest neighbours to check them by, so they are chosen often. */
        int row() {
            return random.nextInt(3) > 0 ? random.nextInt(cells.size()) : random.nextBoolean() ? 0 : cells.size() - 1;
        }
    }

    private static void forEachPage(Function<Sample, String> wrong) {
        List<String> failures = IntStream.range(0, PAGES)
                .mapToObj(seed -> {
                    Sample sample = new Sample(seed);
                    String failure = wrong.apply(sample);
                    return failure.isEmpty() ? "" : "\nSEED " + seed + " " + sample.typesetter + "\n" + failure;
                })
                .filter(failure -> !failure.isEmpty())
                .toList();
        assertThat(failures.stream()
                        .sorted(Comparator.comparingInt(String::length))
                        .limit(8))
                .as(failures.size() + " failures")
                .isEmpty();
    }

    @Test
    void anUndamagedPageLoadsWithNoNote() {
        forEachPage(sample -> {
            String page = sample.typesetter.page(sample.lines, sample.model);
            try {
                Listing read = sample.read(sample.lines);
                boolean sound = read.notes().isEmpty() && read.instructions().equals(Printed.stepsOf(sample.program));
                return sound ? "" : page + "gave\n" + read.toListing() + read.notes();
            } catch (InputException refusal) {
                return page + refusal.getMessage();
            }
        });
    }

    @Test
    void aCharacterChangedLostOrAddedInACell() {
        forEachPage(sample -> {
            int row = sample.row();
            int column = sample.random.nextInt(sample.typesetter.columns().length());
            List<String> cells = sample.cells.get(row);
            cells.set(column, sample.slip(cells.get(column)));
            String keys = cells.get(sample.typesetter.columns().indexOf('K'));
            return sample.judge(
                    sample.typesetter.lines(sample.cells),
                    steps -> sample.areKeyedBy(
                            steps, row, keys, sample.program.subList(row + 1, sample.program.size())));
        });
    }

    @Test
    void aCharacterChangedLostOrAddedAnywhereAmongKeycodes() {
        forEachPage(sample -> {
            List<String> lines = new ArrayList<>(sample.lines);
            int line = sample.random.nextInt(3) == 0 ? lines.size() - 1 : sample.random.nextInt(lines.size());
            if (lines.get(line).isEmpty() || !sample.typesetter.columns().contains("C")) {
                return "";
            }
            lines.set(line, sample.slip(lines.get(line)));
            return sample.judge(lines, steps -> false);
        });
    }

    @Test
    void rowsJoined() {
        forEachPage(sample -> {
            List<String> lines = new ArrayList<>(sample.lines);
            lines.removeIf(String::isEmpty);
            if (lines.size() < 2 || sample.typesetter.flow() == Typesetter.Flow.DOUBLE_SPACED) {
                return "";
            }
            int line = sample.random.nextInt(3) == 0 ? lines.size() - 2 : sample.random.nextInt(lines.size() - 1);
            String upper = lines.get(line);
            lines.set(line, upper + (sample.random.nextBoolean() ? " " : "") + lines.remove(line + 1));
            int row = line - (sample.typesetter.heads() ? 1 : 0);
            // With nothing but names, the second may have become an operand, or part of a marked comment, or of a
            // comment's last word.
            return sample.judge(
                    lines,
                    steps -> sample.typesetter.columns().equals("K")
                            && row >= 0
                            && sample.areKeyedBy(
                                    steps,
                                    row,
                                    lines.get(line)
                                            .replaceFirst(
                                                    lines.get(line)
                                                                    .substring(upper.length() - 1)
                                                                    .matches("\\S\\p{Ll}.*|\\d\\S.*")
                                                            ? "(;|#|//|     ).*"
                                                            : "(;|#|//).*",
                                                    ""),
                                    sample.program.subList(row + 2, sample.program.size())));
        });
    }

    @Test
    void aPageHeader() {
        forEachPage(sample -> {
            List<String> lines = new ArrayList<>(sample.lines);
            if (sample.typesetter.flow() == Typesetter.Flow.WRAPPED
                    && !sample.typesetter.columns().contains("C")) {
                // It could cut a name in two, and leave both halves steps.
                return "";
            }
            String header = Printed.pick(
                    List.of(
                            "14    " + sample.model.name() + " Games",
                            "Page 3",
                            "Root finder, continued",
                            "23 Mathematics"),
                    sample.random);
            int line = 1 + sample.random.nextInt(lines.size());
            lines.add(
                    line,
                    sample.typesetter.container() == Typesetter.Container.HTML_TABLE ? "<tr><td>" + header : header);
            String wrong = sample.judge(lines, steps -> false);
            // What a header cuts off after a RTN, or before the first label, is left out with a note on its own line.
            return wrong.contains("left out of the program") ? "" : wrong;
        });
    }

    @Test
    void aSecondProgramIsNeverJoinedToTheFirst() {
        forEachPage(sample -> {
            Typesetter typesetter = sample.typesetter;
            List<Printed> second = new ArrayList<>(Printed.program(sample.model, true, sample.random));
            if (sample.random.nextBoolean() && second.size() < 90) {
                // It starts at another label, and has the first program's further down.
                second.addAll(
                        0,
                        Printed.keyed(sample.model, sample.model.id().equals("hp65") ? "LBL E ENTER" : "LBL 9 ENTER"));
            }
            List<String> lines = new ArrayList<>(sample.lines);
            lines.addAll(List.of(
                    "",
                    typesetter.container() == Typesetter.Container.HTML_TABLE
                            ? "</table>Another way of doing it<table>"
                            : "Another way of doing it",
                    ""));
            lines.addAll(typesetter.lines(typesetter.cells(second, sample.random)));
            Folder folder = new Folder().with("page", typesetter.page(lines, sample.model));
            try {
                return typesetter.page(lines, sample.model) + "gave\n"
                        + folder.load("page").toListing();
            } catch (InputException several) {
                try {
                    boolean sound = folder.load("page#1").instructions().equals(Printed.stepsOf(sample.program))
                            && folder.load("page#2").instructions().equals(Printed.stepsOf(second));
                    return sound ? "" : typesetter.page(lines, sample.model) + several.getMessage();
                } catch (InputException refusal) {
                    return typesetter.page(lines, sample.model) + refusal.getMessage();
                }
            }
        });
    }

    @Test
    void repliesAndTablesAroundItChangeNothing() {
        forEachPage(sample -> {
            if (sample.typesetter.container().isTable()) {
                return "";
            }
            List<String> lines = new ArrayList<>(sample.lines);
            lines.addAll(0, Printed.pick(TABLES, sample.random).lines().toList());
            lines.addAll(Printed.pick(TABLES, sample.random).lines().toList());
            String page = sample.typesetter
                            .page(lines, sample.model)
                            .replace(
                                    "Root finder for the",
                                    sample.random.nextBoolean() ? "Root finder for the" : "Post Reply\nRoot finder,")
                    + "\n<p>Post: #2\n" + Printed.pick(REPLIES, sample.random);
            try {
                Listing read = new Folder().with("page", page).load("page");
                boolean sound = read.model().equals(sample.model)
                        && read.instructions().equals(Printed.stepsOf(sample.program));
                return sound ? "" : page + "gave\n" + read.toListing() + read.notes();
            } catch (InputException refusal) {
                return page + refusal.getMessage();
            }
        });
    }

    @Test
    void anEndCutOff() {
        forEachPage(sample -> {
            if (sample.typesetter.flow() == Typesetter.Flow.SIDE_BY_SIDE) {
                return "";
            }
            int row = 1 + sample.random.nextInt(sample.cells.size() - 1);
            List<List<String>> rows = new ArrayList<>(sample.cells.subList(0, row + 1));
            List<String> cells = rows.get(row);
            int column = sample.random.nextInt(cells.size() - 1);
            if (!sample.typesetter.columns().contains("C")
                    && sample.typesetter.columns().charAt(column) == 'N') {
                // What is left of a number could be the operand of the step before.
                column = sample.typesetter.columns().indexOf('K');
            }
            cells.set(
                    column,
                    cells.get(column)
                            .substring(
                                    0,
                                    1 + sample.random.nextInt(cells.get(column).length())));
            cells.subList(column + 1, cells.size()).replaceAll(cell -> "");
            List<String> lines = new ArrayList<>(sample.typesetter.lines(rows));
            lines.replaceAll(line -> line.replaceFirst("( -  ?)+$", ""));
            List<Instruction> whole = sample.trimmed(Printed.stepsOf(sample.program.subList(0, row + 1)));
            return sample.judge(
                    lines,
                    steps -> steps.equals(whole)
                            || sample.areKeyedBy(
                                    steps,
                                    row,
                                    cells.get(sample.typesetter.columns().indexOf('K')),
                                    List.of()));
        });
    }
}
