package dev.tendigit.workshop.internal.translate;

import static java.util.Objects.requireNonNull;

import dev.tendigit.core.spi.lowering.Label;
import dev.tendigit.core.spi.operation.Control;
import dev.tendigit.workshop.internal.draft.Repertoire;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** Names the labels. One keeps its name if it can, and when names run short they are repeated where a search allows. */
final class Labelling {
    private final Original original;
    private final Repertoire target;
    private final List<Piece> pieces;
    private final Map<Object, String> names = new HashMap<>();
    private final Map<String, String> entries = new LinkedHashMap<>();

    /**
     * Names them all.
     *
     * @throws InputException if there are too many
     */
    Labelling(Original original, Repertoire target, List<Piece> pieces, Map<String, InstructionCopy> starts) {
        this.original = original;
        this.target = target;
        this.pieces = pieces;
        Set<Object> called = new HashSet<>(starts.values());
        pieces.stream().filter(piece -> piece.is(Control.GO_SUB)).forEach(call -> called.add(labelOf(call)));
        List<Piece> labels = pieces.stream()
                .filter(piece -> piece.is(Control.LABEL))
                .sorted(Comparator.comparing((Piece label) -> !starts.containsValue(labelOf(label)))
                        .thenComparing(label -> !called.contains(labelOf(label)))
                        .thenComparing(label -> !target.labels().contains(oldName(label))))
                .toList();
        boolean scarce = labels.size() > target.labels().size();
        Set<String> reserved = new HashSet<>();
        Remarks faults = new Remarks(original.listing());
        for (Piece label : labels) {
            boolean entry = starts.containsValue(labelOf(label));
            boolean callable = called.contains(labelOf(label));
            Optional<String> name = target.labels().stream()
                    .filter(one -> (!callable || target.isCallable(one)) && !reserved.contains(one))
                    .sorted(Comparator.comparing((String one) -> names.containsValue(one) != scarce)
                            .thenComparing(one -> !one.equals(oldName(label))))
                    .filter(one -> isFoundAs(label, one))
                    .findFirst();
            name.ifPresentOrElse(
                    one -> names.put(labelOf(label), one),
                    () -> faults.add(
                            label.line().origin(),
                            "the " + target.model() + " has no label left for this "
                                    + (entry ? "entry" : callable ? "subroutine" : "place")));
            name.filter(one -> entry).ifPresent(reserved::add);
        }
        faults.refuse();
        starts.forEach((name, station) -> entries.put(name, requireNonNull(names.get(station))));
    }

    private String oldName(Piece label) {
        return original.draft().labels().stream()
                .filter(old -> old.step() == label.line().origin())
                .map(Label::name)
                .findFirst()
                .orElse("");
    }

    /** Whether, with one more label of this name, each jump to any of them still comes to its own first. */
    private boolean isFoundAs(Piece label, String name) {
        Predicate<Piece> hasName = piece -> piece.label() != null
                && (labelOf(piece).equals(labelOf(label)) || name.equals(names.get(labelOf(piece))));
        List<Piece> named = pieces.stream().filter(hasName).toList();
        for (int i = 0; i < named.size(); i++) {
            int found = i;
            while (!named.get(found).is(Control.LABEL)) {
                found = (found + 1) % named.size();
            }
            if (!labelOf(named.get(found)).equals(labelOf(named.get(i)))) {
                return false;
            }
        }
        return true;
    }

    private static Object labelOf(Piece piece) {
        return requireNonNull(piece.label());
    }

    /** The new name of each entry. */
    Map<String, String> entries() {
        return entries;
    }

    /** The new name of a label of the original; of its first copy, if there are several. */
    Optional<String> heirOf(String old) {
        return pieces.stream()
                .filter(piece -> piece.is(Control.LABEL) && oldName(piece).equals(old))
                .findFirst()
                .map(label -> names.get(labelOf(label)));
    }

    /** The piece with its label's name. */
    Piece settle(Piece piece) {
        return piece.label() == null
                ? piece
                : piece.with(target.labelled(
                                (Control) piece.line().operation().action(), requireNonNull(names.get(labelOf(piece))))
                        .orElseThrow());
    }
}
