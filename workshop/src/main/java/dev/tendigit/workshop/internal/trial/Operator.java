package dev.tendigit.workshop.internal.trial;

import dev.tendigit.core.AngleMode;
import dev.tendigit.core.StackRegister;
import dev.tendigit.core.spi.display.DisplayFormat;
import dev.tendigit.core.spi.driver.Driver;
import dev.tendigit.core.spi.keyboard.Key;
import dev.tendigit.core.spi.keyboard.Keyboard;
import dev.tendigit.core.spi.lowering.Node;
import dev.tendigit.core.spi.machine.Machine;
import dev.tendigit.core.spi.number.Packed;
import dev.tendigit.core.spi.operation.Action;
import dev.tendigit.core.spi.operation.Control;
import dev.tendigit.core.spi.operation.Effect;
import dev.tendigit.core.spi.operation.Operation;
import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.workshop.internal.draft.Draft;
import dev.tendigit.workshop.internal.draft.Entries;
import dev.tendigit.workshop.internal.draft.Line;
import dev.tendigit.workshop.internal.draft.Repertoire;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.Consumer;

/** Works one calculator by its keys, as a user would. */
final class Operator {
    /** Why the program is no longer running. */
    enum Halt {
        PAUSE,
        STOP,
        FINAL_RETURN,
        ERROR,
        OUT_OF_RANGE,
        ENDLESS;

        boolean isFailure() {
            return this == ERROR || this == OUT_OF_RANGE;
        }

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT).replace('_', ' ');
        }
    }

    final Machine machine;

    private final Draft draft;
    private final Repertoire repertoire;
    private final List<Key> digitKeys;
    private final int patience;
    private String shown = "";
    private int last;
    private Consumer<Operation> watcher = operation -> {};

    /** @param patience how many steps a whole case may take */
    Operator(Draft draft, int patience) {
        this.draft = draft;
        this.patience = patience;
        repertoire = draft.repertoire();
        digitKeys = repertoire.model().keyboard().keys("0 1 2 3 4 5 6 7 8 9");
        machine = Driver.newMachine(repertoire.model());
        machine.load(Listing.of(repertoire.model(), draft.steps()));
    }

    /** Tells what each step of the program does, just before it is executed. */
    void watch(Consumer<Operation> listener) {
        watcher = listener;
    }

    /** Puts the machine at rest, with a stack and modes that depend only on the seed. Registers are the caller's. */
    void reset(long seed) {
        Random random = new Random(seed);
        machine.toTop();
        machine.calls = draft.program().calls().atTop();
        machine.steps = 0;
        machine.registers.format = DisplayFormat.FRESH;
        machine.registers.angle = AngleMode.values()[random.nextInt(AngleMode.values().length)];
        recover(random.nextLong());
    }

    /** Dismisses any error, and fills the stack with numbers that depend only on the seed. Waiting calls stay. */
    void recover(long seed) {
        Random random = new Random(seed);
        machine.halt();
        machine.error = false;
        machine.entry.close();
        machine.prefix = machine.model.keyboard().idle();
        for (StackRegister level : StackRegister.values()) {
            machine.set(level, Cases.number(random));
        }
    }

    void key(long number) {
        Keyboard keyboard = machine.model.keyboard();
        String digits = Long.toString(Packed.mantissa(number));
        int exponent = Packed.exponent(number);
        for (int i = 0; i < digits.length(); i++) {
            machine.press(digitKeys.get(digits.charAt(i) - '0'));
            if (i == 0) {
                machine.press(keyboard.key("."));
            }
        }
        if (number < 0) {
            machine.press(keyboard.key("CHS"));
        }
        if (exponent != 0) {
            machine.press(keyboard.key("EEX"));
            machine.press(digitKeys.get(Math.abs(exponent) / 10));
            machine.press(digitKeys.get(Math.abs(exponent) % 10));
        }
        if (exponent < 0) {
            machine.press(keyboard.key("CHS"));
        }
    }

    void press(Action action) {
        press(List.of(repertoire.doing(action)));
    }

    void start(String entry) {
        press(Entries.keys(repertoire, entry));
    }

    private void press(List<Line> lines) {
        lines.forEach(line -> repertoire.keysOf(line).forEach(machine::press));
    }

    /** Lets the program run on, up to its next pause at most. */
    Halt run() {
        Action action = Effect.NOTHING;
        while (machine.running) {
            if (machine.steps >= patience) {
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
    int step() {
        return last;
    }

    /** What the last pause showed. */
    String shown() {
        return shown;
    }

    /** Whether R/S is promised to carry on from where the program has stopped. */
    boolean mayResume(Entries entries) {
        Node stop = draft.program().node(last);
        return entries.resumes(draft, stop, stop.towards(machine.address));
    }
}
