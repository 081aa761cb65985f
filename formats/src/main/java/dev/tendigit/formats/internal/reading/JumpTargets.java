package dev.tendigit.formats.internal.reading;

import dev.tendigit.core.spi.operation.Control;
import dev.tendigit.formats.internal.rows.Words;
import java.util.List;

/** Where a jump names a step, as on the HP-25, any doubt about a step's place makes the page refused. */
final class JumpTargets {
    private static final String REASON = ", and the jumps need every step in its place";

    private JumpTargets() {}

    static void protect(
            CandidateProgram program, DecodedRows steps, List<CandidateProgram> leftOut, PageContext context) {
        if (steps.model().hasLabels()) {
            return;
        }
        Words words = context.words();
        boolean numbered = program.first().layout().isNumbered();
        int last = program.last().last().number();
        for (CandidateProgram piece : leftOut) {
            if (!program.isLaidOutLike(piece) || piece.first().isExample()) {
                continue;
            }
            int first = piece.first().firstNumber();
            if (numbered && first > last && first <= steps.model().capacity() && piece.steps() > 1) {
                steps.report.fault(
                        words.lineNumber(piece.from()),
                        "a gap in the step numbers: step " + first + " follows step " + last);
            } else if (!numbered && piece.steps() > program.steps()) {
                steps.report.fault(words.lineNumber(piece.from()), doubtAbout(piece.first(), context));
            }
        }
        boolean jumps =
                steps.lowered().stream().anyMatch(node -> node.operation().action() == Control.GO_TO);
        int line = words.lineNumber(program.from());
        int start = numbered ? program.first().firstNumber() : 1;
        if (jumps && start != 1) {
            steps.report.fault(line, "the listing starts at step " + start + REASON);
        } else if (start == 0) {
            steps.report.note(line, "the listing starts at step 0, which became step 1");
        } else if (!numbered && !context.source().part().isRange()) {
            program.blocks.stream()
                    .skip(1)
                    .filter(block -> block.gap() != Block.Gap.COMMENT && !context.headed())
                    .forEach(block -> steps.report.note(words.lineNumber(block.from()), doubtAbout(block, context)));
            if (jumps) {
                steps.report.refuseNotes(line - 1, words.lineNumber(program.end() - 1), REASON);
            }
        }
    }

    /** Without step numbers or labels, "10 STO 3" above the listing may be set-up keys or its first steps. */
    private static String doubtAbout(Block block, PageContext context) {
        return "the steps have no numbers, so it is in doubt whether the program starts here ("
                + context.nameOf(block.from(), block.end()) + " loads these alone)";
    }
}
