package dev.tendigit.workshop.translate.internal;

import static java.util.Objects.requireNonNullElse;

import dev.tendigit.core.Decimal;
import dev.tendigit.core.spi.display.DisplayFormat;
import dev.tendigit.core.spi.model.MachineModel;
import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.core.spi.program.ListingHeader;
import dev.tendigit.core.spi.program.Names;
import dev.tendigit.core.spi.program.Preset;
import dev.tendigit.core.spi.program.Step;
import dev.tendigit.core.spi.program.Usage;
import dev.tendigit.formats.spi.file.StepNames;
import dev.tendigit.workshop.internal.rewriting.DecodedProgram;
import dev.tendigit.workshop.internal.rewriting.InstructionCatalog;
import dev.tendigit.workshop.internal.rewriting.ProgramLine;
import dev.tendigit.workshop.internal.rewriting.RegisterNames;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Carries all that a listing says besides its steps over to the translation. */
public final class ListingTransfer {
    private ListingTransfer() {}

    public static Listing over(TranslatedProgram translated) {
        Listing original = translated.listing();
        List<ProgramLine> lines = new ArrayList<>(translated.decoded().lines());
        Map<Integer, List<Step>> inherited = new HashMap<>();
        List<String> closing = new ArrayList<>();
        for (ProgramLine old : translated.original().lines()) {
            Optional<Integer> successor = IntStream.range(0, lines.size())
                    .boxed()
                    .filter(index ->
                            lines.get(index).size() > 0 && lines.get(index).origin() >= old.origin())
                    .min(Comparator.comparingInt(index -> lines.get(index).origin()));
            successor.ifPresentOrElse(
                    index -> inherited
                            .computeIfAbsent(index, none -> new ArrayList<>())
                            .addAll(old.steps()),
                    () -> old.steps().forEach(step -> closing.addAll(step.allComments())));
        }
        inherited.forEach((index, steps) -> lines.set(index, lines.get(index).inheriting(steps)));
        closing.addAll(translated.original().closingRemarks());
        InstructionCatalog target = translated.decoded().catalog();
        DecodedProgram commented = DecodedProgram.assemble(
                        target, lines, closing, usable(translated.decoded().names(), target))
                .orElseThrow();
        return commented.into(original).with(heading(original, translated)).with(preset(original.preset(), translated));
    }

    /** A name that is an instruction of the target gets an underscore. */
    private static Names usable(Names names, InstructionCatalog target) {
        StepNames steps = new StepNames(target.model());
        return new Names("", usable(names.labels(), steps), usable(names.registers(), steps));
    }

    private static <T> Map<String, T> usable(Map<String, T> names, StepNames steps) {
        Map<String, T> usable = new LinkedHashMap<>();
        names.forEach((old, place) -> {
            String name = old;
            while (steps.isKeyWord(name)
                    || (!name.equals(old) && names.keySet().stream().anyMatch(name::equalsIgnoreCase))) {
                name += "_";
            }
            usable.put(name, place);
        });
        return usable;
    }

    /** The old notes speak of the old keys and registers, so the new ones go before them. */
    private static ListingHeader heading(Listing original, TranslatedProgram translated) {
        ListingHeader old = original.heading();
        List<String> notes = new ArrayList<>();
        notes.add(
                "Translated from the " + original.model() + ", whose keys and registers the comments may still name.");
        translated
                .keys()
                .forEach((was, now) -> notes.add("  " + was + (was.equals(now) ? " stays " : " is now ") + now
                        + (old.captions().containsKey(was)
                                ? ": " + old.captions().get(was)
                                : "")));
        translated.memory().registers().forEach((was, now) -> {
            MachineModel model = translated.decoded().catalog().model();
            if (!RegisterNames.of(original.model(), was).equals(RegisterNames.of(model, now))) {
                notes.add("  " + RegisterNames.move(original.model(), was, model, now));
            }
        });
        if (!old.notes().isEmpty()) {
            notes.add("");
            notes.addAll(old.notes());
        }
        Map<String, String> captions = new HashMap<>();
        translated.entries().forEach((was, now) -> {
            if (old.captions().containsKey(was) && ListingHeader.LETTERS.contains(now)) {
                captions.put(now, old.captions().get(was));
            }
        });
        Optional<Usage> usage = UsageTransfer.of(translated);
        if (usage.isEmpty()) {
            old.usage().uses().forEach(use -> notes.add("Its use was: " + use));
            old.usage().examples().forEach(example -> notes.add("Its example was: " + example));
        }
        return new ListingHeader(old.title(), captions, false, notes, usage.orElse(Usage.NONE));
    }

    private static Preset preset(Preset old, TranslatedProgram translated) {
        Map<Integer, Decimal> registers = new HashMap<>();
        old.registers().forEach((number, value) -> {
            if (translated.memory().allRegisters().containsKey(number)) {
                registers.put(translated.memory().allRegisters().get(number), value);
            }
        });
        List<Integer> set = requireNonNullElse(old.flags(), List.of());
        TranslatedProgram.Memory memory = translated.memory();
        if (old.flags() != null) {
            memory.flagRegisters()
                    .forEach((flag, number) -> registers.put(number, Decimal.of(set.contains(flag) ? 1 : 0)));
        }
        List<Integer> flags =
                set.stream().map(memory.flags()::get).filter(Objects::nonNull).toList();
        DisplayFormat format = old.format();

        return new Preset(
                registers,
                old.stack(),
                format == null
                        ? null
                        : DisplayModes.nearest(format, translated.decoded().catalog()),
                old.angle(),
                flags.isEmpty() ? null : flags,
                old.card());
    }

    /** A note for each preset number and each caption that has nowhere to go, and each name that has to change. */
    public static List<String> notes(TranslatedProgram translated) {
        Listing original = translated.listing();
        Stream<String> keyless = original.heading().captions().keySet().stream()
                .filter(key -> !translated.entries().containsKey(key)
                        && !translated.original().labels(key).isEmpty())
                .map(key -> key + " has a caption, but was not taken for an entry; name the entries to give it a key");
        StepNames steps = new StepNames(translated.decoded().catalog().model());
        Names names = translated.decoded().names();
        Stream<String> renamed = Stream.concat(names.labels().keySet().stream(), names.registers().keySet().stream())
                .filter(steps::isKeyWord)
                .map(name -> "the name " + name + " is an instruction of the " + steps.model()
                        + ", so it gets an underscore");
        Stream<String> lost = original.preset().usedRegisters().keySet().stream()
                .filter(number -> !translated.memory().allRegisters().containsKey(number))
                .map(number -> "the number that the file holds for " + RegisterNames.of(original.model(), number)
                        + " is left out, since no step uses it");
        Stream<String> usage = UsageTransfer.of(translated).isPresent()
                ? Stream.empty()
                : Stream.of("the use: and example: lines have keys that may no longer hold, so they are now comments");
        return Stream.of(lost, keyless, renamed, usage).flatMap(notes -> notes).toList();
    }
}
