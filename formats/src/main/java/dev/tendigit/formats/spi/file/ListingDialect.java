package dev.tendigit.formats.spi.file;

import dev.tendigit.core.Instruction;
import dev.tendigit.core.spi.model.MachineModel;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a reader of listings must know of a model, beyond its keyboard and its instructions. */
public interface ListingDialect {
    /** The dialect that the model's module has registered as a service, or else one that adds nothing. */
    static ListingDialect of(MachineModel model) {
        final class Installed {
            static final List<ListingDialect> DIALECTS =
                    ServiceLoader.load(ListingDialect.class, ListingDialect.class.getClassLoader()).stream()
                            .map(ServiceLoader.Provider::get)
                            .toList();
        }
        return Installed.DIALECTS.stream()
                .filter(dialect -> dialect.model().equals(model))
                .findFirst()
                .orElse(() -> model);
    }

    MachineModel model();

    /**
     * Whether a page that fits this model is read as its own. Any other model is chosen only if the user or the page
     * names it, or if the steps rule out every first choice.
     */
    default boolean isFirstChoice() {
        return false;
    }

    /** The formats of this type that any model has. */
    static <T extends Format> List<T> allFormats(Class<T> type) {
        return MachineModel.all().stream()
                .flatMap(model -> of(model).formats().stream())
                .filter(type::isInstance)
                .map(type::cast)
                .toList();
    }

    /** The model that runs the programs of the calculator with this name, which may lack its last letter; or null. */
    static @Nullable MachineModel modelNamed(String name) {
        MachineModel exact = MachineModel.find(name);
        if (exact != null) {
            return exact;
        }
        String plain =
                name.replaceAll("[^\\p{Alnum}]", "").toLowerCase(Locale.ROOT).replaceFirst("^(?=\\d)", "hp");
        for (MachineModel model : MachineModel.all()) {
            if (Stream.concat(Stream.of(model.id()), of(model).compatibleModels().stream())
                    .anyMatch(id -> id.equals(plain) || (plain.length() == 4 && id.startsWith(plain)))) {
                return model;
            }
        }
        return null;
    }

    /** The files of its own that it reads or writes, such as cards and other emulators' memory images. */
    default List<Format> formats() {
        return List.of();
    }

    /** The other calculators whose programs it runs unchanged, by their ids. */
    default List<String> compatibleModels() {
        return List.of();
    }

    /** The names that this one may stand for in its listings, the likeliest first. */
    default List<String> readings(String name) {
        return List.of(name);
    }

    /** A line of a page with nothing in its keycodes but digits and spaces. It keeps its length. */
    default String withPlainKeycodes(String line) {
        return line;
    }

    /** Other keycodes for its instructions: for each compatible model, the instructions that a step's keycodes may mean. */
    default List<Map<String, List<Instruction>>> otherKeycodes() {
        return List.of();
    }

    /** Whether a numbered line may hold several steps and still count as one. */
    default boolean hasLinesOfSeveralSteps() {
        return false;
    }

    /** Whether this names a step that works a compatible model's printer. */
    default boolean prints(String name) {
        return false;
    }

    /** That printer, in words. */
    default String printer() {
        return "a printer";
    }

    /** Says which other calculator a row that could not be read belongs to, or gives null. */
    default @Nullable String foreign(String row) {
        return null;
    }

    /** Says why a row that could be read is another calculator's among these rows, or gives null. */
    default @Nullable String foreign(String row, List<String> rows) {
        return null;
    }
}
