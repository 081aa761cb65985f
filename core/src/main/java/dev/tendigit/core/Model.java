package dev.tendigit.core;

import java.util.List;
import java.util.ServiceLoader;
import java.util.stream.Collectors;

/** A kind of calculator. Each module on the class path registers its own. Only Tendigit implements this. */
public interface Model {
    /** Every model on the class path, in order of {@link #id}. */
    static List<Model> all() {
        final class Installed {
            static final List<Model> MODELS = ServiceLoader.load(Model.class, Model.class.getClassLoader()).stream()
                    .map(ServiceLoader.Provider::get)
                    // Java cannot archive the lambda inside Comparator.comparing, and making it slows every start.
                    .sorted((a, b) -> a.id().compareTo(b.id()))
                    .toList();
        }
        return Installed.MODELS;
    }

    /**
     * The model with this {@link #id} or {@link #name}, in any letter case.
     *
     * @throws InputException if there is none
     */
    static Model named(String name) {
        for (Model model : all()) {
            if (model.id().equalsIgnoreCase(name.replace("-", "").replace(" ", ""))) {
                return model;
            }
        }
        throw new InputException("unknown model " + InputException.quote(name) + ": choose "
                + all().stream().map(Model::id).collect(Collectors.joining(", ", "one of ", "")));
    }

    /** The short name used in commands and files, in lower case and without a hyphen. */
    String id();

    /** The name on the calculator's case. */
    String name();

    /** How many steps program memory holds. */
    int capacity();

    /** The numbers of the storage registers, in order. */
    List<Integer> registers();

    /** The numbers of the program flags, in order; none on a model without them. */
    List<Integer> flags();

    /** Everything that a step can hold, in order of code. */
    List<Instruction> instructions();

    /** A fresh calculator with no files but the bundled programs. */
    Calculator newCalculator();

    /** A fresh calculator that keeps its programs and cards in this storage. */
    Calculator newCalculator(Storage storage);
}
