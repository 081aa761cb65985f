package dev.tendigit.core.internal.fast;

import dev.tendigit.core.internal.keyboard.Command;
import dev.tendigit.core.internal.listing.Listing;
import dev.tendigit.core.internal.machine.Decoded;
import dev.tendigit.core.internal.machine.Machine;
import dev.tendigit.core.internal.number.Packed;
import dev.tendigit.core.internal.operation.Comparison;
import dev.tendigit.core.internal.operation.Function;
import dev.tendigit.core.internal.operation.Operation;
import dev.tendigit.core.internal.operation.SharedFunction;
import dev.tendigit.core.internal.operation.Typing;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The shortcuts through the program in a machine. They are worked out when first reached, and kept until it changes. */
final class Shortcuts {
    private final Machine machine;
    private final @Nullable Shortcut[] known;
    private @Nullable Listing program;

    Shortcuts(Machine machine) {
        this.machine = machine;
        known = new Shortcut[2 * (machine.model.capacity() + 1)];
    }

    /** The shortcut from where the machine stands. */
    @SuppressWarnings("ReferenceEquality") // An edit always makes a new listing, and comparing steps would be slow.
    Shortcut here() {
        if (program != machine.program.listing()) {
            program = machine.program.listing();
            Arrays.fill(known, null);
        }
        return at(machine.position(), machine.stack.liftEnabled);
    }

    private Shortcut at(int position, boolean liftEnabled) {
        int slot = 2 * position + (liftEnabled ? 1 : 0);
        Shortcut shortcut = known[slot];
        if (shortcut == null) {
            shortcut = new Shortcut(position, liftEnabled);
            known[slot] = shortcut;
            resolve(shortcut);
        }
        return shortcut;
    }

    private void resolve(Shortcut shortcut) {
        boolean lift = shortcut.liftEnabled;
        Decoded decoded = machine.decode(shortcut.position);
        // A ring of nothing but jumps never reaches an operation, and is left to the machine.
        while (decoded != null && shortcut.steps <= known.length) {
            shortcut.steps += decoded.steps();
            shortcut.ticks += decoded.ticks();
            Command command = decoded.command();
            if (command == null || command.action() == Operation.PI) {
                resolveNumber(shortcut, command == null ? decoded.number() : Packed.PI, lift, decoded.next());
                return;
            }
            if (command.action() != Operation.LABEL && command.action() != Operation.NOTHING) {
                resolveOperation(shortcut, command, lift, decoded);
                return;
            }
            lift = command.lift().after(lift);
            decoded = machine.decode(decoded.next());
        }
    }

    /** A number that is at once added or subtracted need never enter the stack. */
    private void resolveNumber(Shortcut shortcut, long number, boolean lift, int next) {
        shortcut.kind = Shortcut.NUMBER;
        shortcut.number = number;
        shortcut.lifts = lift;
        Decoded following = machine.decode(next);
        Command command = following == null ? null : following.command();
        if (lift && following != null && command != null && kindOf(command) == Shortcut.ADD) {
            shortcut.kind = Shortcut.ADD_NUMBER;
            shortcut.subtracts = command.function() == SharedFunction.SUBTRACT;
            shortcut.steps += following.steps();
            shortcut.ticks += following.ticks();
            shortcut.next = at(following.next(), true);
        } else {
            shortcut.next = at(next, true);
        }
    }

    private void resolveOperation(Shortcut shortcut, Command command, boolean lift, Decoded decoded) {
        shortcut.kind = kindOf(command);
        if (shortcut.kind == Shortcut.LEAVE) {
            return;
        }
        shortcut.lifts = lift && command.action() != Operation.CLEAR_X;
        shortcut.register = command.operand();
        shortcut.function = command.function();
        shortcut.subtracts = command.function() == SharedFunction.SUBTRACT || command.action() == Operation.COUNT_DOWN;
        shortcut.next = at(decoded.next(), command.lift().after(lift));
        if (command.action() instanceof Comparison comparison) {
            shortcut.comparison = comparison;
            shortcut.skipTicks = decoded.skipTicks();
            shortcut.skip = at(decoded.skip(), command.lift().after(lift));
        }
    }

    private static int kindOf(Command command) {
        if (!(command.action() instanceof Operation operation)) {
            if (command.action() instanceof Comparison) {
                return Shortcut.COMPARE;
            }
            return command.action() == Typing.CHS ? Shortcut.NEGATE : Shortcut.LEAVE;
        }
        Function function = command.function();
        boolean sum = function == SharedFunction.ADD || function == SharedFunction.SUBTRACT;
        return switch (operation) {
            case ENTER -> Shortcut.ENTER;
            case CLEAR_X -> Shortcut.NUMBER;
            case EXCHANGE -> Shortcut.EXCHANGE;
            case ROLL_DOWN -> Shortcut.ROLL_DOWN;
            case ROLL_UP -> Shortcut.ROLL_UP;
            case LAST_X -> Shortcut.LAST_X;
            case RECALL -> Shortcut.RECALL;
            case STORE -> Shortcut.STORE;
            case STORE_RESULT -> sum ? Shortcut.STORE_SUM : Shortcut.STORE_RESULT;
            case DROP -> sum ? Shortcut.ADD : function == SharedFunction.MULTIPLY ? Shortcut.MULTIPLY : Shortcut.DROP;
            case REPLACE_X -> kindOfReplacing(function);
            case COUNT_DOWN, COUNT_UP -> Shortcut.COUNT;
            default -> Shortcut.LEAVE;
        };
    }

    private static int kindOfReplacing(Function function) {
        if (function == SharedFunction.SQUARE) {
            return Shortcut.SQUARE;
        }
        return function == SharedFunction.FRACTION_PART ? Shortcut.FRACTION_PART : Shortcut.REPLACE_X;
    }
}
