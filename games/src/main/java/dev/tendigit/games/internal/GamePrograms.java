package dev.tendigit.games.internal;

import dev.tendigit.core.Calculator;
import dev.tendigit.core.InputException;
import dev.tendigit.core.Outcome;
import dev.tendigit.core.Program;
import dev.tendigit.core.Storage;
import dev.tendigit.core.spi.model.MachineModel;
import dev.tendigit.formats.spi.file.ReadOptions;
import dev.tendigit.formats.spi.loader.BundledPrograms;
import dev.tendigit.formats.spi.loader.Loader;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The games' bundled programs. */
public final class GamePrograms extends BundledPrograms {
    /** A search over seeds starts a great many games, and should read each listing once. */
    private static final Map<String, Program> READ = new ConcurrentHashMap<>();

    public GamePrograms() {
        super("mastermind.29c", "blackbox.29c", "mastermind.65", "mastermind-2.65", "mastermind.67");
    }

    /** Loads a bundled program, even if the calculator's storage has a file of that name. */
    public static void load(String name, Calculator calculator) {
        MachineModel model = MachineModel.of(calculator.model());
        calculator.load(READ.computeIfAbsent(
                name + model.extension(), file -> new Loader(Storage.NONE).load(name, ReadOptions.of(model))));
    }

    /** Presses a move's keys. A program that was stopped halfway has no answer to read. */
    public static Outcome play(String keys, Calculator calculator) {
        Outcome outcome = calculator.press(keys);
        if (outcome.stopped().isPresent() || calculator.error()) {
            throw new InputException("the calculator was stopped before it could answer");
        }
        return outcome;
    }
}
