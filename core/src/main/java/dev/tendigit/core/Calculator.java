package dev.tendigit.core;

import java.util.List;
import java.util.function.Consumer;

/**
 * One emulated calculator. Apart from {@link #cancel}, it is for one thread at a time. Only Tendigit implements this.
 *
 * <pre>{@code
 * Calculator calculator = Calculator.of("hp29c");
 * calculator.press("2 ENTER 3 +").display(); // "5.00"
 * }</pre>
 */
public interface Calculator {
    /** How many steps one key may start, until {@link #setMaxSteps} says otherwise. */
    long DEFAULT_MAX_STEPS = 100_000_000;

    /** How many pauses one key may start, until {@link #setMaxPauses} says otherwise. */
    long DEFAULT_MAX_PAUSES = 1_000;

    /**
     * A fresh calculator of the model with this {@linkplain Model#id id}, with no files but the bundled programs.
     *
     * @throws InputException if no such model is on the class path
     */
    static Calculator of(String model) {
        return Model.named(model).newCalculator();
    }

    /** Which calculator this is. */
    Model model();

    /**
     * Presses keys written in the keystroke notation, and runs whatever they start.
     *
     * @throws InputException if a word or a card is refused; the machine is then as it was, and no card is written
     */
    Outcome press(String keys);

    /** The display as text, such as {@code 1.50 -03}. */
    String display();

    /** The display with every blank in its true position. */
    String panel();

    /** The display as the command line prints it, which is with {@code (blinking)} after it if it blinks. */
    default String describeDisplay() {
        return blinking() ? display() + " (blinking)" : display();
    }

    /** Whether the machine is showing an error, which the next key will dismiss. */
    boolean error();

    /** Whether that error is shown by blinking the display, rather than by a word in it. */
    boolean blinking();

    /** The number in X. */
    default Decimal x() {
        return get(StackRegister.X);
    }

    /** The number in a level of the stack, or in LAST X. */
    Decimal get(StackRegister level);

    /**
     * Changes a level of the stack. Setting X acts as if the number had been computed: entry ends, lift is enabled,
     * and an error is dismissed.
     */
    void set(StackRegister level, Decimal value);

    /**
     * The number in a storage register.
     *
     * @throws InputException if the model has no such register
     */
    Decimal register(int number);

    /**
     * Changes a storage register.
     *
     * @throws InputException if the model has no such register
     */
    void setRegister(int number, Decimal value);

    /** The angle mode. */
    AngleMode angle();

    /** Whether each program flag is set, in the order of {@link Model#flags}. */
    List<Boolean> flags();

    /** The prefix keys that wait for more, such as {@code STO +}, or the empty string. */
    String pendingPrefix();

    /** Whether the mode switch is set for programming. */
    boolean programMode();

    /** The step that a run would execute next, from 1. */
    int nextStep();

    /** What program memory holds now. */
    Program program();

    /**
     * Loads a file, or else the bundled program of this name, as {@link #load(Program)} does.
     *
     * @throws InputException if there is neither, or the file is no program for this model
     */
    void load(String name);

    /**
     * Loads the listing in this text, in any layout that files may have, as {@link #load(Program)} does.
     *
     * @throws InputException if the text is no program for this model
     */
    void loadText(String listing);

    /**
     * Replaces the program, along with any registers that its file held. The machine is left in RUN mode at the top of
     * memory.
     *
     * @throws InputException if the program is for another model
     */
    void load(Program program);

    /** What was mended, assumed or left out when a program or a card was last loaded. */
    List<Note> notes();

    /** The whole machine as it is now. */
    Snapshot snapshot();

    /**
     * Puts the whole machine back. Bounds, listeners, breakpoints and the totals stay as they are.
     *
     * @throws InputException if the snapshot is of another model
     */
    void restore(Snapshot snapshot);

    /** Bounds the steps that one key may start; 0 lifts the bound. At the bound a program stops as if by hand. */
    void setMaxSteps(long steps);

    /** Bounds the pauses that one key may start; 0 lifts the bound. */
    void setMaxPauses(long pauses);

    /** From any thread, stops the program that is running as a key would. The rest of its line is not pressed. */
    void cancel();

    /** How many program steps this calculator has executed in all. */
    long totalSteps();

    /** How long the real machine would have needed for them. */
    double totalSeconds();

    /** Tells the listener what each PAUSE shows, as it happens. A listener may not press keys. */
    Subscription onPause(Consumer<String> listener);

    /** Tells the listener of each program step once it is executed. Runs are slower while there is one. */
    Subscription onStep(Consumer<ExecutedStep> listener);

    /** This calculator's debugger. */
    Debugger debugger();
}
