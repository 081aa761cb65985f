package dev.tendigit.workshop.internal.translate;

import static java.util.Objects.requireNonNull;

import dev.tendigit.core.spi.lowering.Label;
import dev.tendigit.core.spi.lowering.Node;
import dev.tendigit.core.spi.operation.Control;
import dev.tendigit.core.spi.operation.Places;
import dev.tendigit.workshop.internal.draft.Line;
import dev.tendigit.workshop.internal.draft.Repertoire;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Writes the stations out in the original's order, each with a label before it and a jump after it. */
final class Layout {
    private final Original original;
    private final Repertoire target;
    private final Map<Node, Bridge> bridges;
    private final List<Piece> pieces = new ArrayList<>();

    Layout(Original original, Repertoire target, Map<Node, Bridge> bridges) {
        this.original = original;
        this.target = target;
        this.bridges = bridges;
    }

    List<Piece> write(Collection<InstructionCopy> entries) {
        Set<InstructionCopy> written = new HashSet<>();
        Set<InstructionCopy> waiting = new LinkedHashSet<>(entries);
        Deque<InstructionCopy> soon = new ArrayDeque<>();
        while (!waiting.isEmpty()) {
            InstructionCopy station = soon.isEmpty()
                    ? Collections.min(waiting, Comparator.comparingInt(one -> one.node.step()))
                    : soon.pop();
            if (written.add(station)) {
                write(station);
                waiting.addAll(station.next);
                waiting.removeAll(written);
                if (station.node.operation().isTest()) {
                    soon.push(station.next.get(1));
                }
                if (!station.next.isEmpty() && station.node.operation().action() != Control.GO_TO) {
                    soon.push(station.next.get(0));
                }
            }
        }
        return pieces;
    }

    private void write(InstructionCopy station) {
        Node node = station.node;
        Bridge bridge = requireNonNull(bridges.get(node));
        pieces.add(piece(Control.LABEL, station)
                .from(original.labelAt(node).map(Label::step).orElse(node.step())));
        int first = pieces.size();
        switch (station.role) {
            case PLAIN -> {
                for (Piece piece : bridge.pieces()) {
                    Piece placed = piece.label() == null ? piece : piece.at(List.of(station, piece.label()));
                    pieces.add(station.lift == LiftState.AS_IT_IS ? placed : placed.needing(station.lift));
                }
            }
            case CALL -> pieces.add(piece(Control.GO_SUB, station.next.get(1)));
            case RETURN -> pieces.add(Piece.of(target.doing(Control.RETURN)).needing(station.lift));
            case STOP -> pieces.add(Piece.of(target.doing(Control.STOP)).needing(station.lift));
            case PASS -> {}
        }
        if (node.operation().isTest()) {
            branch(station, bridge);
        } else if (!station.next.isEmpty()) {
            pieces.add(piece(Control.GO_TO, station.next.get(0)));
        }
        pieces.subList(first, pieces.size()).replaceAll(piece -> piece.from(node.step()));
    }

    /** The test is turned round if that spares a detour for putting the stack back. */
    private void branch(InstructionCopy station, Bridge bridge) {
        InstructionCopy holds = station.next.get(0);
        InstructionCopy skips = station.next.get(1);
        Piece test = pieces.get(pieces.size() - 1);
        Optional<Line> opposite = target.opposite(test.line().operation());
        boolean turned = opposite.isPresent()
                && !mending(bridge, holds).isEmpty()
                && (mending(bridge, skips).isEmpty() || holds.role == InstructionCopy.Role.PASS);
        if (turned) {
            pieces.set(pieces.size() - 1, test.with(opposite.get()));
        }
        Object detour = List.of(station);
        pieces.add(piece(Control.GO_TO, detour));
        leave(bridge, turned ? holds : skips);
        pieces.add(piece(Control.LABEL, detour));
        leave(bridge, turned ? skips : holds);
    }

    private void leave(Bridge bridge, InstructionCopy towards) {
        pieces.addAll(mending(bridge, towards));
        pieces.add(piece(Control.GO_TO, towards));
    }

    private List<Piece> mending(Bridge bridge, InstructionCopy towards) {
        return original.liveness().before(towards.node).hasAny(Places.STACK.and(Places.LAST_X))
                ? bridge.afterwards()
                : List.of();
    }

    private Piece piece(Control action, Object label) {
        return Piece.of(target.doing(action)).at(label);
    }
}
