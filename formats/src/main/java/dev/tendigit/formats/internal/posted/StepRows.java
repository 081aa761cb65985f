package dev.tendigit.formats.internal.posted;

import dev.tendigit.core.Instruction;
import dev.tendigit.core.spi.model.MachineModel;
import dev.tendigit.core.spi.notation.Legends;
import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.formats.internal.format.ListingFormat;
import dev.tendigit.formats.internal.listing.StepKeys;
import dev.tendigit.formats.spi.file.InputFile;
import dev.tendigit.formats.spi.file.ReadOptions;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reads a page's table of steps, as a listing with the same line numbers. A row that was edited is read as any published one is. */
final class StepRows {
    /** The cells before a row's name and comment. */
    static final int STEP_CELLS = 3;

    private StepRows() {}

    static Listing read(List<PageParts.Row> rows, MachineModel model, InputFile source, ReadOptions choices) {
        Map<String, Instruction> byKeycodes = new HashMap<>();
        model.instructions().forEach(instruction -> byKeycodes.put(instruction.keycodes(), instruction));
        List<String> lines = new ArrayList<>(List.of("model: " + model.id()));
        Instruction previous = null;
        for (PageParts.Row row : rows) {
            lines.addAll(Collections.nCopies(Math.max(0, row.line() - 1 - lines.size()), ""));
            List<String> cells = row.cells();
            if (cells.size() <= STEP_CELLS) {
                lines.add(String.join("  ", cells));
                continue;
            }
            String comment = cells.get(cells.size() - 1);
            if (String.join("", cells.subList(0, STEP_CELLS)).matches(Table.REMARK + "?")) {
                lines.add("; " + comment);
                continue;
            }
            Instruction instruction = byKeycodes.get(cells.get(1));
            String keys = instruction != null
                            && cells.get(2).equals(Legends.printed(StepKeys.of(previous, instruction, model)))
                    ? instruction.mnemonic()
                    : cells.get(2);
            lines.add(
                    String.join("  ", cells.get(0), cells.get(1), keys) + (comment.isEmpty() ? "" : "  ; " + comment));
            previous = instruction;
        }
        InputFile table = InputFile.ofText(source.name(), String.join("\n", lines));
        Listing listing = new ListingFormat().read(table, choices);
        source.report().addAll(table.report());
        return listing;
    }
}
