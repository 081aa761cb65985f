package dev.tendigit.formats.spi.file;

import dev.tendigit.core.Instruction;
import dev.tendigit.core.spi.model.MachineModel;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a reader of listings must know of a model, beyond its keyboard and its instructions. */
public interface Dialect {
    /** A model that has a dialect of its own. */
    interface Speaker {
        Dialect dialect();
    }

    static Dialect of(MachineModel model) {
        return model instanceof Speaker speaker ? speaker.dialect() : new Dialect() {};
    }

    /** The files of its own that it reads or writes, such as cards and other emulators' memory images. */
    default List<Format> formats() {
        return List.of();
    }

    /** The other calculators whose programs it runs unchanged, such as {@code 19C}. */
    default List<String> twins() {
        return List.of();
    }

    /** Other keycodes for its instructions: for each twin, the instructions that a step's keycodes may mean. */
    default List<Map<String, List<Instruction>>> twinKeycodes() {
        return List.of();
    }

    /** Whether a numbered line may hold several steps. */
    default boolean hasLinesOfSeveralSteps() {
        return false;
    }

    /** Says which other calculator a row that could not be read belongs to, or gives null. */
    default @Nullable String foreign(String row) {
        return null;
    }

    /** Says why a row that could be read is another calculator's in this program, or gives null. */
    default @Nullable String foreign(String row, List<Instruction> program) {
        return null;
    }
}
