package dev.tendigit.workshop.internal.translate;

import dev.tendigit.core.Decimal;
import dev.tendigit.core.spi.display.DisplayFormat;
import dev.tendigit.core.spi.program.Heading;
import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.core.spi.program.Preset;
import dev.tendigit.core.spi.program.Step;
import dev.tendigit.workshop.internal.draft.Draft;
import dev.tendigit.workshop.internal.draft.Line;
import dev.tendigit.workshop.internal.draft.Repertoire;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Carries all that a listing says besides its steps over to the translation. */
public final class Carrying {
    private Carrying() {}

    public static Listing over(Listing original, Port port) {
        List<Line> lines = new ArrayList<>(port.draft().lines());
        Map<Integer, List<Step>> heirs = new HashMap<>();
        List<String> closing = new ArrayList<>();
        for (Line old : port.original().lines()) {
            Optional<Integer> heir = IntStream.range(0, lines.size())
                    .boxed()
                    .filter(index -> lines.get(index).origin() >= old.origin())
                    .min(Comparator.comparingInt(index -> lines.get(index).origin()));
            heir.ifPresentOrElse(
                    index -> heirs.computeIfAbsent(index, none -> new ArrayList<>())
                            .addAll(old.steps()),
                    () -> old.steps().forEach(step -> closing.addAll(step.allComments())));
        }
        heirs.forEach((index, steps) -> lines.set(index, lines.get(index).inheriting(steps)));
        closing.addAll(port.original().closingRemarks());
        Repertoire target = port.draft().repertoire();
        Draft commented = new Draft(
                target, lines.stream().flatMap(line -> line.steps().stream()).toList(), closing);
        return commented.into(Listing.of(target.model(), List.of())
                .with(heading(original, port))
                .with(preset(original.preset(), port)));
    }

    /** The old notes speak of the old keys and registers, so the new ones go before them. */
    private static Heading heading(Listing original, Port port) {
        Heading old = original.heading();
        List<String> notes = new ArrayList<>();
        notes.add(
                "Translated from the " + original.model() + ", whose keys and registers the comments may still name.");
        port.keys()
                .forEach((was, now) -> notes.add("  " + was + " is now " + now
                        + (old.captions().containsKey(was)
                                ? ": " + old.captions().get(was)
                                : "")));
        port.registers().forEach((was, now) -> {
            if (!was.equals(now)) {
                notes.add("  R" + was + " is now R" + now);
            }
        });
        if (!old.notes().isEmpty()) {
            notes.add("");
            notes.addAll(old.notes());
        }
        return new Heading(old.title(), Map.of(), false, notes);
    }

    private static Preset preset(Preset old, Port port) {
        Map<Integer, Decimal> registers = new HashMap<>();
        old.registers().forEach((number, value) -> {
            if (port.registers().containsKey(number)) {
                registers.put(port.registers().get(number), value);
            }
        });
        DisplayFormat format = old.format();
        boolean shown = format == null || port.draft().repertoire().model().shows(format);
        return new Preset(
                registers,
                old.stack(),
                format == null || shown ? format : new DisplayFormat(DisplayFormat.Style.SCI, format.digits()),
                old.angle());
    }

    /** A note for each preset number that has nowhere to go. */
    public static List<String> lost(Listing original, Port port) {
        return original.preset().usedRegisters().keySet().stream()
                .filter(number -> !port.registers().containsKey(number))
                .map(number -> "the number that the file holds for R" + number + " is left out, since no step uses it")
                .toList();
    }
}
