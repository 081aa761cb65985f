package dev.tendigit.formats.internal.format;

import dev.tendigit.core.Instruction;
import dev.tendigit.core.spi.display.Digits;
import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.core.spi.program.Step;
import dev.tendigit.formats.internal.listing.OwnTable;
import java.util.ArrayList;
import java.util.List;

/** One step as the tabular formats show it. Its keys are written as on the keyboard's legends, with the shift key. */
record TableRow(String step, String keycodes, String keys, String comment) {
    static List<TableRow> of(Listing listing) {

        List<TableRow> rows = new ArrayList<>();
        for (Step step : listing.steps()) {
            Instruction instruction = step.instruction();
            rows.add(new TableRow(
                    Digits.padded(rows.size() + 1, 2),
                    instruction.keycodes(),
                    OwnTable.keys(instruction, listing.model()),
                    String.join(" ", step.allComments()).strip()));
        }
        return rows;
    }

    List<String> cells() {
        return List.of(step, keycodes, keys, comment);
    }
}
