package dev.tendigit.formats.internal.listing;

import static java.util.Objects.requireNonNull;

import dev.tendigit.core.InputException;
import dev.tendigit.core.Instruction;
import dev.tendigit.core.spi.display.Digits;
import dev.tendigit.core.spi.model.MachineModel;
import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.core.spi.program.Step;
import dev.tendigit.formats.spi.file.InputFile;
import dev.tendigit.formats.spi.file.ReadReport;
import dev.tendigit.formats.spi.file.StepNames;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Reads Tendigit's own listing. Each line is blank, a comment, a header line above the steps, or the next step exactly as
 * {@link OwnFormat} writes it, or a row of a table. Nothing is inferred, so no comment or title can change how a line is read.
 */
public final class OwnReader {
    private static final int LONGEST_KEYCODES = 8;

    /** The head of the table that the museum format had in version 1. Its columns tell a comment from its step. */
    private static final String TABLE_HEAD = "LINE      CODE  KEYS          COMMENTS";

    private static final int COMMENT_COLUMN = TABLE_HEAD.indexOf("COMMENTS");

    private final InputFile source;
    private final ReadReport report;
    private final HeaderLines header;
    private final Map<String, Instruction> instructions = new HashMap<>();
    private final List<Step> steps = new ArrayList<>();
    private final List<String> notes = new ArrayList<>();
    private final List<String> remarks = new ArrayList<>();

    private int rows;
    private boolean table;

    private OwnReader(InputFile source, ReadReport report) {
        this.source = source;
        this.report = report;
        header = new HeaderLines(report);
    }

    /** Whether the first line that says anything names the model. */
    public static boolean isHeaded(InputFile source) {
        for (String line : source.lines()) {
            if (!line.isBlank() && !line.startsWith(";")) {
                return line.stripLeading().regionMatches(true, 0, "model:", 0, 6);
            }
        }
        return false;
    }

    /** The listing; or null, and then the report has every line that breaks the grammar. */
    public static @Nullable Listing read(InputFile source, ReadReport report) {
        return new OwnReader(source, report).read();
    }

    /**
     * Reads a listing that only Tendigit writes, as in a state file.
     *
     * @throws InputException naming every line that breaks the grammar
     */
    public static Listing whole(InputFile source) {
        Listing listing = read(source, source.report());
        if (listing != null) {
            source.checkLength(listing);
        }
        source.report().conclude(false);
        return requireNonNull(listing);
    }

    private @Nullable Listing read() {
        List<String> lines = source.lines();
        for (int line = 1; line <= lines.size(); line++) {
            String text = lines.get(line - 1).stripLeading();
            if (text.startsWith(";")) {
                remarks.add(text.substring(text.startsWith("; ") ? 2 : 1));
            } else if (rows > 0 ? !text.isBlank() : !isPreamble(line, text)) {
                addStep(line, table ? withCommentMarked(text) : text);
            }
        }
        MachineModel model = header.model();
        if (model == null) {
            report.fault(Math.max(1, lines.size()), "the listing has no line that names its model");
        }
        if (model == null || report.faults() > 0) {
            return null;
        }
        if (rows == 0) {
            isPreamble(lines.size(), "");
        }
        return new Listing(model, header.heading(notes), steps, remarks, header.preset(), List.of(), header.names());
    }

    /** Comments are about the whole program, unless they stand directly above its first step. */
    private boolean isPreamble(int line, String text) {
        boolean head = text.equals(TABLE_HEAD);
        table |= head;
        boolean preamble = head || text.isBlank() || (!Character.isDigit(text.charAt(0)) && header.take(line, text));
        if (preamble) {
            notes.addAll(remarks);
            remarks.clear();
        }
        return preamble;
    }

    private static String withCommentMarked(String row) {
        return row.startsWith("  ", COMMENT_COLUMN - 2) && !row.startsWith("; ", COMMENT_COLUMN)
                ? row.substring(0, COMMENT_COLUMN) + ";" + row.substring(COMMENT_COLUMN)
                : row;
    }

    private static String whyNoStep(String row, String number, @Nullable MachineModel model) {
        String name = row.replaceFirst("^\\d+(?: [.\\d]\\d){1,3} ", "");
        StepNames names = model == null || name.equals(row) ? null : new StepNames(model);
        return names != null && names.read(name, null) == null
                ? names.whyUnknown(name)
                : "step " + number + "with its keycodes and name is due, not " + InputException.quote(row);
    }

    /** The step whose keycodes and name these are, or null. The name is its mnemonic, or its legend after a shift key. */
    private @Nullable Instruction instruction(String text, MachineModel model) {
        Instruction previous =
                steps.isEmpty() ? null : steps.get(steps.size() - 1).instruction();
        for (int space = text.indexOf(' '); space > 0; space = text.indexOf(' ', space + 1)) {
            Instruction instruction = space > LONGEST_KEYCODES ? null : instructions.get(text.substring(0, space));
            String name = instruction == null ? "" : text.substring(space + 1);
            if (instruction != null
                    && (name.equals(model.keyboard().nameOf(previous, instruction))
                            || name.equals(table ? StepKeys.of(null, instruction, model) : instruction.mnemonic()))) {
                return instruction;
            }
        }
        return null;
    }

    private void addStep(int line, String text) {
        MachineModel model = header.model();
        if (model != null && instructions.isEmpty()) {
            model.instructions().forEach(instruction -> instructions.put(instruction.keycodes(), instruction));
        }
        int semicolon = text.indexOf(';');
        String row = Digits.asText(semicolon < 0 ? text : text.substring(0, semicolon));
        rows++;
        String number = (model == null ? Digits.padded(rows, 2) : model.stepNumber(rows)) + " ";
        Instruction instruction =
                model != null && row.startsWith(number) ? instruction(row.substring(number.length()), model) : null;
        if (instruction == null) {
            report.fault(line, () -> whyNoStep(row, number, model));
            return;
        }
        steps.add(new Step(
                instruction, semicolon < 0 ? "" : text.substring(semicolon + 1).strip(), remarks, line));
        remarks.clear();
    }
}
