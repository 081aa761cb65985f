package dev.tendigit.formats.internal.layout;

import dev.tendigit.core.InputException;
import dev.tendigit.core.Instruction;
import dev.tendigit.core.spi.model.MachineModel;
import dev.tendigit.formats.spi.file.Dialect;
import dev.tendigit.formats.spi.file.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What one layout makes of a page for one model: the rows, the first complaint, and how much it explains. */
final class Reading {
    private final RowReader reader;
    private final List<Entry> entries = new ArrayList<>();
    private int score;
    private int problemLine;
    private @Nullable Supplier<String> problem;

    record Entry(Line line, Row row) {}

    Reading(RowReader reader) {
        this.reader = reader;
    }

    MachineModel model() {
        return reader.model();
    }

    void add(Line line, Row row, int weight) {
        entries.add(new Entry(line, row));
        score += weight;
        String complaint = row.problem();
        if (complaint != null) {
            complain(line, () -> complaint);
        }
    }

    /** Only the complaint of the reading that is kept is ever worded. */
    void complain(Line line, Supplier<String> cause) {
        if (problem == null || line.number() < problemLine) {
            problem = cause;
            problemLine = line.number();
        }
    }

    void credit(int weight) {
        score += weight;
    }

    List<Entry> entries() {
        return entries;
    }

    /** Far more rows than any model holds: the rest of the page cannot change the verdict. */
    boolean isOverfull() {
        return entries.size() > 10 * model().capacity();
    }

    @Nullable
    Instruction lastStep() {
        return entries.isEmpty() ? null : entries.get(entries.size() - 1).row().last();
    }

    List<Instruction> steps() {
        return entries.stream().flatMap(entry -> entry.row().steps().stream()).toList();
    }

    int score() {
        return score;
    }

    boolean isSound() {
        return problem == null;
    }

    /** Whether it explains about as much as another reading that fails, and gets further than that does. */
    boolean outlasts(Reading other) {
        return problem != null && other.problem != null && problemLine > other.problemLine && 2 * score >= other.score;
    }

    /** Whether keycodes bear most of it out, which tells the model better than anything that the prose says. */
    boolean isProven() {
        return 2
                        * entries.stream()
                                .filter(entry -> entry.row().evidence() == Row.Evidence.AGREED
                                        && !entry.row().last().keycodes().startsWith("0"))
                                .count()
                > entries.size();
    }

    void throwProblem(Source source) {
        if (problem != null) {
            throw source.refusal(problemLine, problem.get());
        }
        List<Instruction> program = steps();
        for (Entry entry : entries) {
            String row = Line.join(entry.line().tokens().subList(0, entry.row().end()));
            String foreign = Dialect.of(model()).foreign(row, program);
            if (foreign != null) {
                throw source.refusal(entry.line().number(), InputException.quote(row) + " " + foreign);
            }
        }
    }
}
