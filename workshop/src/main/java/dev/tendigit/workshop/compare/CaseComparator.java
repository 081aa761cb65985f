package dev.tendigit.workshop.compare;

import dev.tendigit.core.Decimal;
import dev.tendigit.core.Program;
import dev.tendigit.core.StackRegister;
import dev.tendigit.core.spi.graph.Graph;
import dev.tendigit.core.spi.model.MachineModel;
import dev.tendigit.core.spi.operation.Footprint;
import dev.tendigit.core.spi.operation.Places;
import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.formats.spi.json.ReadingJson;
import dev.tendigit.workshop.Keep;
import dev.tendigit.workshop.internal.rewriting.RegisterNames;
import dev.tendigit.workshop.sweep.Case;
import dev.tendigit.workshop.sweep.Readout;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds what differs between two runs of one case. */
final class CaseComparator {
    private static final Map<Keep, StackRegister> LEVELS = Map.of(
            Keep.X,
            StackRegister.X,
            Keep.Y,
            StackRegister.Y,
            Keep.Z,
            StackRegister.Z,
            Keep.T,
            StackRegister.T,
            Keep.LASTX,
            StackRegister.LAST_X);
    private static final Pattern SHOWN = Pattern.compile("(-?\\d+\\.?\\d*) ?(-?\\d\\d)?");

    private final List<StackRegister> levels;
    private final Set<Integer> registers = new TreeSet<>();
    private final BigDecimal within;
    private final MachineModel model;
    private final boolean sameModel;
    private final boolean comparesStops;

    CaseComparator(Program a, Program b, Set<Keep> kept, BigDecimal within, boolean comparesStops) {
        this.comparesStops = comparesStops;
        this.within = within;
        model = MachineModel.of(a.model());
        sameModel = a.model().equals(b.model());
        levels = kept.stream()
                .filter(LEVELS::containsKey)
                .map(LEVELS::get)
                .sorted()
                .toList();
        if (kept.contains(Keep.REGISTERS)) {
            registers.addAll(a.model().registers());
            registers.addAll(b.model().registers());
            Places scratch = used(a, Footprint::borrows).and(used(b, Footprint::borrows));
            Places read = used(a, Footprint::reads).and(used(b, Footprint::reads));
            scratch.without(read).registerNumbers().forEach(registers::remove);
        }
    }

    private static Places used(Program program, Function<Footprint, Places> use) {
        return Graph.of(Listing.of(program)).instructions().stream()
                .map(node -> use.apply(node.operation().footprint()))
                .reduce(Places.NONE, Places::and);
    }

    /** A line for each thing that differs. */
    List<String> differences(Case a, Case b) {
        List<String> found = new ArrayList<>(0);
        boolean stoppedA = a.outcome().stopped().isPresent();
        boolean stoppedB = b.outcome().stopped().isPresent();
        if (stoppedA || stoppedB) {
            // Where a bound cuts a program off says nothing of what it would have given.
            return stoppedA == stoppedB ? found : List.of("only " + (stoppedA ? "A" : "B") + " reaches a bound");
        }
        Readout endA = a.readout();
        Readout endB = b.readout();
        List<String> atEnd = differences(endA, endB);
        if (comparesStops) {
            compareStops(a.stops(), b.stops(), atEnd, found);
        }
        found.addAll(atEnd);
        comparePauses(a, b, found);
        return found;
    }

    /** Adds the first stop that differs, unless that is the last and the end of the case tells the same. */
    private void compareStops(List<Readout> a, List<Readout> b, List<String> atEnd, List<String> found) {
        for (int i = 0; i < Math.min(a.size(), b.size()); i++) {
            List<String> differing = differences(a.get(i), b.get(i));
            boolean last = i + 1 == a.size() && i + 1 == b.size();
            if (!differing.isEmpty() && !(last && differing.equals(atEnd))) {
                String stop = "stop " + (i + 1) + ": ";
                differing.forEach(difference -> found.add(stop + difference));
                return;
            }
        }
        if (a.size() != b.size()) {
            found.add("stops: " + a.size() + " against " + b.size());
        }
    }

    private List<String> differences(Readout a, Readout b) {
        List<String> found = new ArrayList<>(0);
        if (a.error() != b.error()) {
            found.add("only " + (a.error() ? "A" : "B") + " ends in an error");
        }
        // Each model leaves something else behind when it fails.
        if (sameModel || !a.error() || !b.error()) {
            for (StackRegister level : levels) {
                if (!isNear(a.get(level), b.get(level))) {
                    found.add(against(ReadingJson.name(level), a.get(level), b.get(level)));
                }
            }
            for (int number : registers) {
                if (!isNear(a.register(number), b.register(number))) {
                    found.add(against(
                            sameModel ? RegisterNames.of(model, number) : "R" + number,
                            a.register(number),
                            b.register(number)));
                }
            }
        }
        return found;
    }

    private static String against(String name, Decimal a, Decimal b) {
        return name + ": " + ReadingJson.brief(a) + " against " + ReadingJson.brief(b);
    }

    private void comparePauses(Case caseA, Case caseB, List<String> found) {
        List<String> a = caseA.outcome().pauses();
        List<String> b = caseB.outcome().pauses();
        for (int i = 0; i < Math.max(a.size(), b.size()); i++) {
            // Each model has its own way of showing the same number.
            if (i == a.size()
                    || i == b.size()
                    || !(looksAlike(a.get(i), b.get(i)) || (!sameModel && showSameX(caseA, caseB, i)))) {
                found.add("pause " + (i + 1) + ": " + pause(a, i) + " against " + pause(b, i));
                return;
            }
        }
    }

    private boolean showSameX(Case a, Case b, int pause) {
        return showsX(a, pause)
                && showsX(b, pause)
                && isNear(a.paused().get(pause), b.paused().get(pause));
    }

    /** A pause may show another level of the stack, or a register. */
    private static boolean showsX(Case run, int pause) {
        Matcher shown = SHOWN.matcher(run.outcome().pauses().get(pause));
        BigDecimal x = run.paused().get(pause).toBigDecimal();
        return shown.matches()
                && number(shown).subtract(x).abs().compareTo(number(shown).ulp()) < 0;
    }

    private static String pause(List<String> pauses, int index) {
        return index < pauses.size() ? "'" + pauses.get(index) + "'" : "none";
    }

    /** A pause is its text, unless a difference is allowed. */
    private boolean looksAlike(String a, String b) {
        if (a.equals(b) || within.signum() == 0) {
            return a.equals(b);
        }
        Matcher shownA = SHOWN.matcher(a);
        Matcher shownB = SHOWN.matcher(b);
        return shownA.matches() && shownB.matches() && isNear(number(shownA), number(shownB));
    }

    private static BigDecimal number(Matcher shown) {
        return new BigDecimal(shown.group(1) + "E" + Objects.requireNonNullElse(shown.group(2), "0"));
    }

    private boolean isNear(Decimal a, Decimal b) {
        // Only some models have a minus zero.
        return (sameModel ? a.equals(b) : a.compareTo(b) == 0)
                || (within.signum() > 0 && isNear(a.toBigDecimal(), b.toBigDecimal()));
    }

    private boolean isNear(BigDecimal a, BigDecimal b) {
        return a.subtract(b).abs().compareTo(within.multiply(a.abs().max(b.abs()))) <= 0;
    }
}
