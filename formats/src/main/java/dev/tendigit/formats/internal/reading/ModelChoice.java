package dev.tendigit.formats.internal.reading;

import dev.tendigit.core.Remedy;
import dev.tendigit.core.Setting;
import dev.tendigit.core.spi.model.MachineModel;
import dev.tendigit.formats.internal.reading.Mentions.Mention;
import dev.tendigit.formats.internal.rows.Words;
import dev.tendigit.formats.spi.file.ListingDialect;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Decides which model a program is for. The user's word comes first. Otherwise keycodes and instructions rule models
 * out, and among those left the page's title or "for the" decides. A passing mention only breaks a tie.
 */
final class ModelChoice {
    /** The calculators whose programs have no labels, so that one rules them out. */
    private static final Pattern WITHOUT_LABELS = Pattern.compile("HP-(?:10|12|25|33|35|38|45|55)[CE]?");

    private final CandidateProgram program;
    private final PageContext context;
    private final Words words;
    private final Mentions mentions;
    private final List<DecodedRows> readings;
    private final Set<DecodedRows> countedByStep = new HashSet<>();
    private final DecodedRows best;

    ModelChoice(CandidateProgram program, PageContext context, Mentions mentions) {
        this.program = program;
        this.context = context;
        this.mentions = mentions;
        words = context.words();
        readings = DecodedRows.onEachModel(program.blocks, context);
        for (DecodedRows reading : readings) {
            if (Numbering.check(reading, context)) {
                countedByStep.add(reading);
            }
        }
        best = Collections.min(
                readings,
                Comparator.comparingInt((DecodedRows steps) -> -steps.proven)
                        .thenComparingInt(DecodedRows::faults)
                        .thenComparing(steps -> !isFirstChoice(steps))
                        .thenComparing(steps -> -steps.report.firstFaultyLine()));
    }

    /**
     * The program on the model that it is for, with its faults there.
     *
     * @param top the first line after the program before it
     */
    DecodedRows decide(@Nullable MachineModel declared, int top) {
        if (declared != null) {
            return on(declared);
        }
        MachineModel given = context.options().model() != null
                ? context.options().model()
                : MachineModel.all().stream()
                        .filter(model -> context.source().hasExtension(model.extension())
                                && ListingDialect.of(model).isFirstChoice())
                        .findFirst()
                        .orElse(null);
        if (given != null) {
            return isOutdone(on(given)) ? best : on(given);
        }
        for (List<Mention> subject : mentions.subjects(top, words.line(program.from()))) {
            List<DecodedRows> named = readings.stream()
                    .filter(steps ->
                            subject.stream().anyMatch(mention -> steps.model().equals(mention.model())))
                    .toList();
            if (!named.isEmpty()) {
                return asTitled(named);
            }
            subject.stream()
                    .filter(mention -> isPossible(mention) && !isOverruled(mention, top))
                    .findFirst()
                    .ifPresent(this::refuseNotEmulated);
        }
        return breakTie(readings);
    }

    private static boolean isFirstChoice(DecodedRows steps) {
        return ListingDialect.of(steps.model()).isFirstChoice();
    }

    private DecodedRows on(MachineModel model) {
        return readings.stream()
                .filter(steps -> steps.model().equals(model))
                .findFirst()
                .orElseThrow();
    }

    /** Whether keycodes prove another model, or hardly a row means anything on this one. */
    private boolean isOutdone(DecodedRows steps) {
        return steps.faults() > best.faults()
                && (best.proven > 2 * steps.proven
                        || (best.faults() == 0 && steps.instructions().isEmpty()));
    }

    /** "Mean for the HP-65" gives way, with a note, to steps that only another model has. */
    private DecodedRows asTitled(List<DecodedRows> named) {
        DecodedRows titled = named.size() > 1 ? breakTie(named) : named.get(0);
        boolean proven = isOutdone(titled) && (best.proven > 0 || isFirstChoice(best));
        boolean plausible =
                best.faults() == 0 && !titled.hasForeignRow() && isFirstChoice(titled) && isFirstChoice(best);
        if (titled.report.faults() == 0 || !(proven || plausible)) {
            return titled;
        }
        best.report.note(
                titled.report.firstFaultyLine(),
                "the page speaks of the " + titled.model().name() + ", but this step is the "
                        + best.model().name() + "'s, so the program was read as that model's");
        return best;
    }

    /** Whether the steps leave it open that the program is for a calculator that is not emulated. */
    private boolean isPossible(Mention other) {
        boolean ownLabel = best.entries.stream()
                .anyMatch(entry -> entry.row().isProven()
                        && entry.row().isLabel()
                        && !entry.steps().isEmpty());
        boolean ownShift = best.faults() == 0
                && best.entries.stream().anyMatch(entry -> entry.row().keys().matches("(?i)f ?\\^?[-−⁻][1¹].*"));
        return !ownLabel
                && !ownShift
                && !(program.hasLabel() && WITHOUT_LABELS.matcher(other.name()).matches());
    }

    /** "I wrote one for the HP-41" does not count after the page has named a model on which the steps are sound. */
    private boolean isOverruled(Mention other, int top) {
        int from = mentions.isHeading(other.line()) ? top : 0;
        Predicate<Mention> earlier =
                mention -> !mention.passing() && mention.line() >= from && mention.line() < other.line();
        List<DecodedRows> sound = readings.stream()
                .filter(steps -> steps.faults() == 0 && mentions.names(steps.model(), earlier))
                .toList();
        if (mentions.isHeading(other.line())) {
            sound.forEach(steps -> steps.report.note(
                    words.lineAt(other.line()).number(),
                    "the heading names the " + other.name() + ", but the program was read as the "
                            + steps.model().name() + "'s, as the page says above"));
        }
        return !sound.isEmpty();
    }

    private void refuseNotEmulated(Mention other) {
        throw context.source()
                .refusal(
                        words.lineAt(other.line()).number(),
                        "this is a program for the " + other.name() + ", which is not emulated",
                        Remedy.of("; if not, choose " + MachineModel.ids() + " with ", Setting.MODEL, ""));
    }

    private DecodedRows breakTie(List<DecodedRows> rivals) {
        DecodedRows leader =
                rivals.contains(best) ? best : Collections.min(rivals, Comparator.comparingInt(DecodedRows::faults));
        List<DecodedRows> tied = rivals.stream()
                .filter(steps ->
                        steps.faults() == leader.faults() && (steps.proven == leader.proven || leader.faults() == 0))
                .toList();
        List<Predicate<DecodedRows>> hints = List.of(
                steps -> !steps.splitsKeycodes() || mentions.names(steps.model(), mention -> true),
                ModelChoice::isFirstChoice,
                steps -> context.source().hasExtension(steps.model().extension()),
                steps -> mentions.names(
                        steps.model(), mention -> !mention.passing() && mention.line() <= words.line(program.from())),
                steps -> mentions.names(steps.model(), mention -> true),
                countedByStep::contains);
        for (Predicate<DecodedRows> hint : hints) {
            if (tied.stream().anyMatch(hint)) {
                tied = tied.stream().filter(hint).toList();
            }
        }
        if (tied.size() > 1 && leader.faults() == 0) {
            throw context.source()
                    .refusal(
                            words.lineNumber(program.from()),
                            "the listing does not tell which model it is for",
                            Remedy.of(
                                    ": choose " + MachineModel.ids() + " with ",
                                    Setting.MODEL,
                                    ", or add a line such as \"model: "
                                            + leader.model().id() + "\""));
        }
        return tied.contains(leader) ? leader : tied.get(0);
    }
}
