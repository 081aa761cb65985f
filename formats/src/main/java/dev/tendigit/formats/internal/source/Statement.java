package dev.tendigit.formats.internal.source;

import java.util.List;

/**
 * One operation or number of a source.
 *
 * @param text its words, without the name if it has one
 * @param name the label or register that it names, or the empty string
 * @param comment what stands at the end of its line, if it is the first there
 * @param remarks the lines of comment above it
 */
record Statement(int line, String text, String name, String comment, List<String> remarks) {
    /** Whether its name is a label's, rather than a register's. */
    boolean namesLabel() {
        return !name.isEmpty() && !text.startsWith("STO") && !text.startsWith("RCL");
    }

    boolean definesLabel() {
        return !name.isEmpty() && text.equals("LBL");
    }
}
