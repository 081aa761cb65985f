package dev.tendigit.formats.internal.listing;

import dev.tendigit.core.Instruction;
import dev.tendigit.core.spi.keyboard.Key;
import dev.tendigit.core.spi.model.MachineModel;
import java.util.List;

/** The fixed columns of the Museum's table as Tendigit writes it. They tell a comment from its step, with no marker. */
public final class OwnTable {
    public static final String HEAD = line("LINE", "CODE", "KEYS", "COMMENTS");
    private static final int COMMENTS = HEAD.indexOf("COMMENTS");

    private OwnTable() {}

    public static String line(String step, String keycodes, String keys, String comment) {
        return String.format("%-4s  %8s  %-12s  %s", step, keycodes, keys, comment)
                .stripTrailing();
    }

    /** A step's keys as on the keyboard's legends, with the shift key. */
    public static String keys(Instruction instruction, MachineModel model) {
        List<Key> keys = model.keyboard().keys(instruction.keys());
        return (keys.size() > 1 && keys.get(0).isShift() ? keys.get(0).name() + " " : "") + instruction.mnemonic();
    }

    /** The row with a semicolon before its comment. */
    static String marked(String row) {
        return row.startsWith("  ", COMMENTS - 2) && !row.startsWith("; ", COMMENTS)
                ? row.substring(0, COMMENTS) + ";" + row.substring(COMMENTS)
                : row;
    }
}
