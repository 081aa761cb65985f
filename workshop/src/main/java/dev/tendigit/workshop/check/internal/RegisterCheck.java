package dev.tendigit.workshop.check.internal;

import dev.tendigit.core.spi.lowering.Node;
import dev.tendigit.core.spi.operation.Effect;
import dev.tendigit.core.spi.operation.Operation;
import dev.tendigit.core.spi.operation.Places;
import dev.tendigit.core.spi.program.Listing;
import java.util.List;
import java.util.function.Function;

/** Checks the registers that a source names. These are only notes, since the keyboard or another card may fill one. */
final class RegisterCheck {
    private final Listing listing;
    private final List<Node> instructions;
    private final Findings findings;

    RegisterCheck(Listing listing, List<Node> instructions, Findings findings) {
        this.listing = listing;
        this.instructions = instructions;
        this.findings = findings;
    }

    Places used() {
        return all(listing.model()::registersUsedBy);
    }

    void check() {
        Places indirect = all(operation -> operation.isIndirect() && operation.action() != Effect.DISPLAY_DIGITS
                ? operation.registers()
                : Places.NONE);
        Places used = used().and(indirect);
        Places stored = all(operation -> operation.action() == Effect.CLEAR_REGISTERS
                ? Places.NONE
                : operation.footprint().writes());
        listing.names().spoken().registers().forEach((name, register) -> {
            if (!used.hasRegister(register)) {
                findings.noteOnName(name, "the name " + name + " is never used");
            } else if (!stored.hasRegister(register)
                    && !listing.preset().registers().containsKey(register)) {
                noteFirstRead(name, register);
            }
        });
    }

    private void noteFirstRead(String name, int register) {
        instructions.stream()
                .filter(node ->
                        listing.model().registersUsedBy(node.operation()).hasRegister(register))
                .filter(node -> node.operation().footprint().reads().hasRegister(register))
                .findFirst()
                .ifPresent(node -> findings.note(node.step(), name + " is read but never stored or preset"));
    }

    private Places all(Function<Operation, Places> places) {
        return instructions.stream().map(Node::operation).map(places).reduce(Places.NONE, Places::and);
    }
}
