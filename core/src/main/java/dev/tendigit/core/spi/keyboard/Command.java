package dev.tendigit.core.spi.keyboard;

import dev.tendigit.core.spi.operation.Action;
import dev.tendigit.core.spi.operation.Operation;
import java.util.List;

/** What a finished sequence of keys asks of the machine. */
public record Command(List<Key> keys, Operation operation) {
    public String name() {
        return operation.name();
    }

    public Action action() {
        return operation.action();
    }

    public int operand() {
        return operation.operand();
    }
}
