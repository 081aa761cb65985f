package dev.tendigit.workshop.shrink.internal.proof;

import dev.tendigit.core.StackRegister;
import dev.tendigit.core.spi.number.Packed;
import dev.tendigit.core.spi.operation.Action;
import dev.tendigit.core.spi.operation.Conditional;
import dev.tendigit.core.spi.operation.Control;
import dev.tendigit.core.spi.operation.Effect;
import dev.tendigit.core.spi.operation.FunctionSignature;
import dev.tendigit.core.spi.operation.MathFunction;
import dev.tendigit.core.spi.operation.Operation;
import dev.tendigit.core.spi.operation.OutOfRange;
import dev.tendigit.core.spi.operation.Output;
import dev.tendigit.core.spi.operation.Places;
import dev.tendigit.core.spi.operation.StackMove;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * A machine that computes with terms. Its <b>history</b> lists all that the user could have noticed on the way: each
 * operation that may fail or overflow, with what would then be seen, each pause, and the question that a test asks.
 */
public final class SymbolicMachine {
    private enum Head {
        START,
        UNKNOWN,
        AND,
        SECOND_RESULT,
        FLAG,
        COUNTER
    }

    private static final StackRegister[] LEVELS = StackRegister.values();

    private final Terms terms;
    private final MemoryCells cells;
    private Term[] stack;
    private Term[] memory;
    private @Nullable Term keptMemory;
    private boolean lift;
    private Term history;
    private int events;
    private boolean inverted;

    /** A machine with a symbol in every place. A place outside {@code agreeing} gets one that the original never has. */
    public SymbolicMachine(Terms terms, MemoryCells cells, Places agreeing, boolean lift) {
        this.terms = terms;
        this.cells = cells;
        this.lift = lift;
        stack = symbols(cells.levels, agreeing);
        memory = symbols(cells.memory, agreeing);
        history = terms.of(Head.START, null, null);
    }

    /** A machine whose agreeing levels are copies of registers, so far as these say. */
    SymbolicMachine(Terms terms, MemoryCells cells, Places agreeing, boolean lift, RegisterCopies copies) {
        this(terms, cells, agreeing, lift);
        copies.registers().forEach((level, number) -> {
            if (agreeing.has(Places.of(level))) {
                stack[level.ordinal()] = terms.of(Places.register(number), null, null);
            }
        });
    }

    /** A copy. The arrays are shared, since they are replaced rather than changed. */
    public SymbolicMachine(SymbolicMachine other) {
        terms = other.terms;
        cells = other.cells;
        stack = other.stack;
        memory = other.memory;
        keptMemory = other.keptMemory;
        lift = other.lift;
        history = other.history;
        events = other.events;
        inverted = other.inverted;
    }

    private Term[] symbols(List<Places> places, Places agreeing) {
        Term[] symbols = new Term[places.size()];
        for (int i = 0; i < symbols.length; i++) {
            Term symbol = terms.of(places.get(i), null, null);
            symbols[i] = agreeing.has(places.get(i)) ? symbol : terms.of(Head.UNKNOWN, symbol, null);
        }
        return symbols;
    }

    public Term x() {
        return stack[0];
    }

    Term level(StackRegister level) {
        return stack[level.ordinal()];
    }

    public Term register(int number) {
        return memory[cells.register(number)];
    }

    public boolean lift() {
        return lift;
    }

    public Term history() {
        return history;
    }

    /** How many things its history lists. */
    public int events() {
        return events;
    }

    /** Whether the last test holds when the answer to its question is no. */
    public boolean isInverted() {
        return inverted;
    }

    /** Does all that the operation does, apart from moving through the program and showing a pause. */
    public void perform(Operation operation) {
        Action action = operation.action();
        if (operation.isIndirect()) {
            indirect(operation);
        } else if (action instanceof Effect effect) {
            change(effect, operation);
        } else if (action instanceof Conditional comparison) {
            compare(comparison, operation);
        } else if (action == Control.IF_FLAG_ON || action == Control.IF_FLAG_OFF) {
            ask(terms.of(Head.FLAG, memory[cells.flag(operation.operand())], null), action == Control.IF_FLAG_OFF);
        } else if (action == Control.IF_FLAG_ON_CLEARING) {
            ask(terms.of(Head.FLAG, memory[cells.flag(operation.operand())], null), false);
            write(cells.flag(operation.operand()), terms.of(Effect.CLEAR_FLAG, null, null));
        } else if (operation.isTest()) {
            compute(operation, terms.constant(Packed.ZERO), register(operation.operand()));
            ask(terms.of(Head.COUNTER, register(operation.operand()), terms.constant(operation.number())), false);
        }
        lift = operation.lift().after(lift);
        Term plain =
                action == Effect.NUMBER || action == Effect.NEGATE || action == Control.PAUSE ? x() : terms.plain(x());
        if (plain != x()) {
            stack = stack.clone();
            stack[0] = plain;
        }
    }

    /** Types these keys into a number that the user has left open. Nothing is then known of the stack, and the program may halt. */
    void join(Operation keys) {
        Term joined = terms.of(keys.name(), levelsIn(Places.STACK, terms.of(Head.START, null, null)), null);
        stack = stack.clone();
        for (int level = 0; level < stack.length; level++) {
            stack[level] = LEVELS[level] == StackRegister.LAST_X ? stack[level] : terms.of(level, joined, null);
        }
        mayHaltIn(keys);
    }

    /** Notes that the program may halt part of the way through these keys. */
    void mayHaltIn(Operation keys) {
        note(terms.of(keys.name(), x(), null), seen(cells.kept));
    }

    /** Shows or writes what the operation reads; or in place of X, the open number that these keys have typed. */
    void pause(Operation operation, @Nullable String typed) {
        Places reads = operation.footprint().reads();
        Term shown = typed != null ? terms.of(typed, null, null) : levelsIn(reads, memoryIn(reads));
        note(
                terms.of(operation.action(), terms.of(operation.output(), shown, null), null),
                operation.output() == Output.X_AWAITING_KEYS ? seen(cells.kept) : null);
    }

    /** Shows all that is kept. */
    void stop() {
        note(seen(cells.kept), null);
    }

    private void change(Effect effect, Operation operation) {
        int operand = operation.operand();
        switch (effect) {
            case NEGATE -> move(operation, terms.withOtherSign(x()));
            case RECALL -> move(operation, register(operand));
            case NUMBER -> {
                move(operation, terms.constant(Packed.limit(operation.number())));
                if (operation.outOfRange().stops(operation.number())) {
                    stop();
                }
            }
            case STORE -> write(cells.register(operand), x());
            case STORE_RESULT -> compute(operation, register(operand), x());
            case REPLACE_X, DROP, REPLACE_X_AND_Y, RECALL_RESULT -> compute(operation, stack[1], x());
            case CLEAR_REGISTERS -> write(operation.registers(), cell -> terms.constant(Packed.ZERO));
            case ANGLE_MODE -> write(MemoryCells.ANGLE, terms.of(effect, terms.constant(operand), null));
            case FIX, SCI, ENG -> write(MemoryCells.FORMAT, terms.of(effect, terms.constant(operand), null));
            case DISPLAY_STYLE, DISPLAY_DIGITS ->
                write(MemoryCells.FORMAT, terms.of(effect, terms.constant(operand), memory[MemoryCells.FORMAT]));
            case EXCHANGE_WITH_REGISTER -> {
                Term held = register(operand);
                write(cells.register(operand), x());
                move(operation, held);
            }
            case EXCHANGE_BANKS ->
                exchangeBanks(operation.registers().registerNumbers().size() / 2);
            case SET_FLAG, CLEAR_FLAG -> write(cells.flag(operand), terms.of(effect, null, null));
            case CLEAR_X, CLEAR_STACK -> move(operation, terms.constant(Packed.ZERO));
            case ENTER, EXCHANGE, ROLL_DOWN, ROLL_UP, LAST_X, NOTHING -> move(operation, x());
        }
    }

    private void exchangeBanks(int size) {
        for (int number = 0; number < size; number++) {
            Term first = register(number);
            write(cells.register(number), register(number + size));
            write(cells.register(number + size), first);
        }
    }

    private void move(Operation operation, Term fresh) {
        StackMove move = operation.move(lift);
        Term[] moved = new Term[MemoryCells.LEVELS];
        for (int i = 0; i < moved.length; i++) {
            StackRegister source = move.source(LEVELS[i]);
            moved[i] = source == null ? fresh : stack[source.ordinal()];
        }
        if (move == StackMove.TWO_RESULTS) {
            moved[1] = terms.of(Head.SECOND_RESULT, fresh, null);
        }
        stack = moved;
    }

    private void compute(Operation operation, Term y, Term x) {
        FunctionSignature signature = operation.function().signature();
        Places written = signature.writes().and(signature.borrows());
        Term zero = terms.constant(Packed.ZERO);
        Term first = signature.reads().has(Places.Y) ? terms.plain(y) : zero;
        Term second = signature.reads().has(Places.X) ? terms.operand(operation, x) : zero;
        boolean plain = Places.STACK.has(signature.reads())
                && written.isEmpty()
                && operation.action() != Effect.REPLACE_X_AND_Y;
        Term result = plain
                ? terms.result(operation.function(), first, second)
                : terms.of(operation.function(), terms.of(Head.AND, first, second), memoryIn(signature.reads()));

        // No error is possible if an identity has removed the function, or if this very term has been computed before.
        FunctionSignature risk =
                result.head instanceof MathFunction function && !hasNoted(result) && !Terms.isSafeSum(result)
                        ? function.signature()
                        : FunctionSignature.OF_NOTHING;
        OutOfRange rule = risk.canLeaveRange() ? operation.outOfRange() : OutOfRange.CLAMPS;
        Term onFailure = risk.canFail() || rule == OutOfRange.OVERFLOW_FAILS ? seenOnFailure(operation) : null;
        if (!written.isEmpty()) {
            Term[] old = memory;
            write(
                    written,
                    cell -> terms.of(cell, result, signature.writes().has(cells.memory.get(cell)) ? null : old[cell]));
        }
        if (operation.move(lift) == StackMove.NONE) {
            write(cells.register(operation.operand()), result);
        } else {
            move(operation, result);
        }
        Term onStop = rule == OutOfRange.STOPS || rule == OutOfRange.OVERFLOW_STOPS ? seen(cells.kept) : null;
        if (onFailure != null || onStop != null) {
            note(result, terms.of(rule, onFailure, onStop));
        }
    }

    /** Nothing is known of which register is meant, so all that may be read decides all that may be written. */
    private void indirect(Operation operation) {
        boolean recalls = operation.action() == Effect.RECALL;
        Term result = terms.of(
                operation.name(),
                recalls ? null : x(),
                memoryIn(operation.footprint().reads()));
        note(result, seenOnFailure(operation));
        if (recalls) {
            move(operation, result);
        } else {
            Term[] old = memory;
            write(operation.footprint().writes(), cell -> terms.of(cell, result, old[cell]));
        }
        if (operation.isTest()) {
            ask(result, false);
        }
    }

    /** The question is put with its operands in one order, and so that the answer is no when the first is less. */
    private void compare(Conditional comparison, Operation operation) {
        Term x = terms.operand(operation, x());
        Term y = comparison.isAgainstY() ? terms.plain(stack[1]) : terms.constant(Packed.ZERO);
        int turn = x.id <= y.id ? 1 : -1;
        int outcomes = 0;
        for (int order = -1; order <= 1; order++) {
            outcomes |= comparison.holdsAt(order * turn) ? 1 << (order + 1) : 0;
        }
        boolean opposite = (outcomes & 1) != 0;
        Term operands = turn > 0 ? terms.of(Head.AND, x, y) : terms.of(Head.AND, y, x);
        ask(
                terms.of(
                        Conditional.class,
                        operands,
                        terms.constant(opposite ? outcomes ^ Conditional.ALL_OUTCOMES : outcomes)),
                opposite);
        if (operation.operand() != Operation.NO_OPERAND) {
            write(cells.register(operation.operand()), x);
        }
    }

    private void ask(Term question, boolean opposite) {
        note(question, null);
        inverted = opposite;
    }

    private void note(Term what, @Nullable Term seen) {
        history = terms.of(what, history, seen);
        events++;
    }

    private boolean hasNoted(Term what) {
        for (Term event = history; event != null; event = event.first) {
            if (event.head == what) {
                return true;
            }
        }
        return false;
    }

    private void write(int cell, Term value) {
        if (memory[cell] != value) {
            memory = memory.clone();
            memory[cell] = value;
            keptMemory = null;
        }
    }

    private void write(Places places, IntFunction<Term> values) {
        memory = memory.clone();
        keptMemory = null;
        for (int cell = 0; cell < memory.length; cell++) {
            memory[cell] = places.has(cells.memory.get(cell)) ? values.apply(cell) : memory[cell];
        }
    }

    /** Which instruction failed shows only in the register that it stores into, and in the stack beyond X. */
    private Term seenOnFailure(Operation operation) {
        boolean tells = operation.action() == Effect.STORE_RESULT
                || cells.kept.hasAny(Places.STACK.and(Places.LAST_X).without(Places.X));
        Term seen = seen(operation.failure().needs(operation, cells.kept));
        return terms.of(tells ? operation.name() : operation.failure(), seen, null);
    }

    /** The kept part of memory, with those levels of the stack that are among these places. */
    private Term seen(Places places) {
        if (keptMemory == null) {
            keptMemory = memoryIn(cells.kept);
        }
        return levelsIn(places, keptMemory);
    }

    private Term levelsIn(Places places, Term rest) {
        Term seen = rest;
        for (int i = 0; i < MemoryCells.LEVELS; i++) {
            seen = places.has(cells.levels.get(i)) ? terms.of(LEVELS[i], seen, stack[i]) : seen;
        }
        return seen;
    }

    /** What these places of memory hold. One that holds its own symbol goes without saying. */
    private Term memoryIn(Places places) {
        Term all = terms.of(Head.START, null, null);
        for (int cell = 0; cell < memory.length; cell++) {
            Places place = cells.memory.get(cell);
            if (!place.equals(memory[cell].head) && places.has(place)) {
                all = terms.of(cell, all, memory[cell]);
            }
        }
        return all;
    }

    /** The places that hold the same in both machines. */
    Places agreement(SymbolicMachine other) {
        Places agreeing = Places.ALL;
        for (int i = 0; i < MemoryCells.LEVELS; i++) {
            agreeing = stack[i] == other.stack[i] ? agreeing : agreeing.without(cells.levels.get(i));
        }
        for (int cell = 0; cell < memory.length; cell++) {
            agreeing = memory[cell] == other.memory[cell] ? agreeing : agreeing.without(cells.memory.get(cell));
        }
        return agreeing;
    }

    /** Whether both have the same history, and the same in these places. */
    public boolean matches(SymbolicMachine other, Places live) {
        if (history != other.history || inverted != other.inverted) {
            return false;
        }
        for (int i = 0; i < MemoryCells.LEVELS; i++) {
            if (stack[i] != other.stack[i] && live.has(cells.levels.get(i))) {
                return false;
            }
        }
        return (lift == other.lift || !live.has(Places.LIFT))
                && agreement(other).has(live);
    }
}
