package dev.tendigit.workshop.internal.translate;

import static java.util.Objects.requireNonNull;

import dev.tendigit.core.spi.operation.Action;
import dev.tendigit.core.spi.operation.Control;
import dev.tendigit.workshop.internal.draft.Line;
import dev.tendigit.workshop.internal.draft.Repertoire;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** Takes out the labels and jumps that a {@link Layout} turns out not to need. */
final class Straightening {
    private final Repertoire target;
    private final Set<Object> entries;
    private final List<Piece> pieces;

    private Straightening(List<Piece> pieces, Collection<InstructionCopy> entries, Repertoire target) {
        this.pieces = new ArrayList<>(pieces);
        this.entries = Set.copyOf(entries);
        this.target = target;
    }

    static List<Piece> of(List<Piece> pieces, Collection<InstructionCopy> entries, Repertoire target) {
        Straightening straightening = new Straightening(pieces, entries, target);
        for (int size = 0; size != straightening.pieces.size(); ) {
            size = straightening.pieces.size();
            straightening.shortenJumps();
            straightening.dropUnreached();
            straightening.dropJumpsToNext();
        }
        return straightening.pieces;
    }

    private Map<Object, Integer> labels() {
        Map<Object, Integer> labels = new HashMap<>();
        for (int i = 0; i < pieces.size(); i++) {
            if (is(i, Control.LABEL)) {
                labels.put(labelOf(i), i);
            }
        }
        return labels;
    }

    /** Each jump goes to the last label on its way before something is done. */
    private void shortenJumps() {
        Map<Object, Integer> labels = labels();
        for (int i = 0; i < pieces.size(); i++) {
            if (is(i, Control.GO_TO)) {
                Set<Integer> passed = new HashSet<>();
                int label = requireNonNull(labels.get(labelOf(i)));
                while (passed.add(label)
                        && !entries.contains(labelOf(label))
                        && (is(label + 1, Control.LABEL) || is(label + 1, Control.GO_TO))) {
                    label = requireNonNull(labels.get(labelOf(label + 1)));
                }
                Piece found = pieces.get(label);
                int named = passed.stream()
                        .map(pieces::get)
                        .filter(piece -> piece.label() instanceof InstructionCopy station
                                && station.node.operation().action() == Control.LABEL)
                        .mapToInt(piece -> piece.line().origin())
                        .max()
                        .orElse(found.line().origin());
                pieces.set(label, entries.contains(labelOf(label)) ? found : found.from(named));
                pieces.set(i, pieces.get(i).at(labelOf(label)));
            }
        }
    }

    private void dropUnreached() {
        Set<Object> used = new HashSet<>(entries);
        pieces.stream()
                .filter(piece -> !piece.is(Control.LABEL))
                .map(Piece::label)
                .filter(Objects::nonNull)
                .forEach(used::add);
        pieces.removeIf(piece -> piece.is(Control.LABEL) && !used.contains(piece.label()));
        for (int i = 0; i < pieces.size(); i++) {
            while (leaves(i) && i + 1 < pieces.size() && !is(i + 1, Control.LABEL)) {
                pieces.remove(i + 1);
            }
        }
    }

    private void dropJumpsToNext() {
        for (int i = 0; i < pieces.size(); i++) {
            if (is(i, Control.GO_TO) && leaves(i) && standsAt(labelOf(i), i + 1)) {
                pieces.remove(i);
            } else if (pieces.get(i).isTest()
                    && is(i + 2, Control.GO_TO)
                    && standsAt(labelOf(i + 1), i + 3)
                    && !standsAt(labelOf(i + 2), i + 3)) {
                Optional<Line> opposite = target.opposite(pieces.get(i).line().operation());
                if (opposite.isPresent()) {
                    pieces.set(i, pieces.get(i).with(opposite.get()));
                    pieces.remove(i + 1);
                }
            }
        }
    }

    /** Whether a label is among those that stand together from this index on. */
    private boolean standsAt(Object label, int index) {
        return is(index, Control.LABEL) && (labelOf(index).equals(label) || standsAt(label, index + 1));
    }

    private boolean leaves(int index) {
        return is(index, Control.RETURN)
                || (is(index, Control.GO_TO) && !pieces.get(index - 1).isTest());
    }

    private boolean is(int index, Action action) {
        return index < pieces.size() && pieces.get(index).is(action);
    }

    private Object labelOf(int index) {
        return requireNonNull(pieces.get(index).label());
    }
}
