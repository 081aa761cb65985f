package dev.tendigit.features.spi.recordings;

import dev.tendigit.core.InputException;
import java.util.List;
import java.util.Optional;

/** Replays one line of a recording. */
interface RecordedCase {
    /**
     * The first difference from what was recorded, if there is one.
     *
     * @throws InputException if the line is no case of this kind
     */
    Optional<String> replay(String line);

    static Optional<String> compare(String what, Object recorded, Object found) {
        return recorded.equals(found)
                ? Optional.empty()
                : Optional.of(what + ": recorded " + recorded + ", got " + found);
    }

    static List<String> columns(String line, int count) {
        List<String> columns = List.of(line.split("\t", -1));
        if (columns.size() != count) {
            throw new InputException("a case has " + count + " columns, and this line has " + columns.size());
        }
        return columns;
    }
}
