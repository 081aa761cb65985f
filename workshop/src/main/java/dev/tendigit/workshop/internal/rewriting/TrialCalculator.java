package dev.tendigit.workshop.internal.rewriting;

import dev.tendigit.core.AngleMode;
import dev.tendigit.core.StackRegister;
import dev.tendigit.core.spi.display.DisplayFormat;
import dev.tendigit.core.spi.driver.Driver;
import dev.tendigit.core.spi.keyboard.Key;
import dev.tendigit.core.spi.lowering.Node;
import dev.tendigit.core.spi.machine.Machine;
import dev.tendigit.core.spi.number.Packed;
import dev.tendigit.core.spi.operation.Action;
import dev.tendigit.core.spi.operation.Control;
import dev.tendigit.core.spi.operation.Effect;
import dev.tendigit.core.spi.operation.EntryKey;
import dev.tendigit.core.spi.operation.Operation;
import dev.tendigit.core.spi.program.Listing;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;

/** Works one calculator by its keys, as a user would. */
public final class TrialCalculator {
    /** Why the program is no longer running. */
    public enum Halt {
        PAUSE,
        STOP,
        FINAL_RETURN,
        ERROR,
        OUT_OF_RANGE,
        ENDLESS;

        public boolean isFailure() {
            return this == ERROR || this == OUT_OF_RANGE;
        }

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT).replace('_', ' ');
        }
    }

    public final Machine machine;

    private final DecodedProgram decoded;
    private final InstructionCatalog catalog;

    private final int mostSteps;

    /** The keys of each digit and other typing key. Looking them up takes longer than pressing them. */
    private final Map<Object, List<Key>> typing = new HashMap<>();

    private String shown = "";
    private int last;
    private Consumer<Operation> watcher = operation -> {};

    /** @param mostSteps how many steps a whole case may take */
    public TrialCalculator(DecodedProgram decoded, int mostSteps) {
        this.decoded = decoded;
        this.mostSteps = mostSteps;
        catalog = decoded.catalog();

        machine = Driver.newMachine(catalog.model());
        machine.load(Listing.of(catalog.model(), decoded.steps()));
    }

    /** Tells what each step of the program does, just before it is executed. */
    public void watch(Consumer<Operation> listener) {
        watcher = listener;
    }

    /** Puts the machine at rest, with a stack and modes that depend only on the seed. Registers are the caller's. */
    public void reset(long seed) {
        Random random = new Random(seed);
        machine.toTop();
        machine.calls = decoded.lowering().calls().atTop();
        machine.steps = 0;
        machine.registers.format = DisplayFormat.FRESH;
        machine.registers.angle = AngleMode.values()[random.nextInt(AngleMode.values().length)];
        recover(random.nextLong());
    }

    /** Dismisses any error, and fills the stack with numbers that depend only on the seed. Waiting calls stay. */
    public void recover(long seed) {
        Random random = new Random(seed);
        machine.halt();
        machine.error = false;
        machine.entry.close();
        machine.prefix = machine.model.keyboard().idle();
        for (StackRegister level : StackRegister.values()) {
            machine.set(level, RandomInput.number(random));
        }
    }

    public void key(long number) {
        String digits = Long.toString(Packed.mantissa(number));
        int exponent = Packed.exponent(number);
        for (int i = 0; i < digits.length(); i++) {
            type(EntryKey.DIGIT, digits.charAt(i) - '0');
            if (i == 0) {
                type(EntryKey.POINT, 0);
            }
        }
        if (number < 0) {
            type(EntryKey.CHS, 0);
        }
        if (exponent != 0) {
            type(EntryKey.EEX, 0);
            type(EntryKey.DIGIT, Math.abs(exponent) / 10);
            type(EntryKey.DIGIT, Math.abs(exponent) % 10);
        }
        if (exponent < 0) {
            type(EntryKey.CHS, 0);
        }
    }

    private void type(EntryKey kind, int digit) {
        typing.computeIfAbsent(
                        kind == EntryKey.DIGIT ? digit : kind,
                        unknown -> catalog.keysOf(NumberSpelling.key(catalog, kind, digit)))
                .forEach(machine::press);
    }

    public void press(Action action) {
        press(List.of(catalog.doing(action)));
    }

    public void start(String entry) {
        if (!catalog.hasLabels()) {
            machine.toTop();
        }
        press(EntryPoints.keys(decoded, entry));
    }

    private void press(List<ProgramLine> lines) {
        lines.forEach(line -> catalog.keysOf(line).forEach(machine::press));
    }

    /** Lets the program run on, up to its next pause at most. */
    public Halt run() {
        Action action = Effect.NOTHING;
        while (machine.running) {
            if (machine.steps >= mostSteps) {
                return Halt.ENDLESS;
            }
            last = machine.nextStep();

            Operation operation = machine.program
                    .lowered()
                    .step(machine.address, machine.prefix)
                    .operation();
            action = operation.action();
            watcher.accept(operation);
            machine.step();
            if (machine.paused != null) {
                shown = machine.paused;
                machine.paused = null;
                return Halt.PAUSE;
            }
        }
        if (machine.error) {
            return Halt.ERROR;
        }
        return action == Control.STOP ? Halt.STOP : action == Control.RETURN ? Halt.FINAL_RETURN : Halt.OUT_OF_RANGE;
    }

    /** The step that is being executed, or that was last. */
    public int step() {
        return last;
    }

    /** What the last pause showed. */
    public String shown() {
        return shown;
    }

    /** Whether R/S is promised to carry on from where the program has stopped. */
    public boolean mayResume(EntryPoints entries) {
        Node stop = decoded.lowering().node(last);
        return entries.resumes(decoded, stop, stop.towards(machine.address));
    }
}
