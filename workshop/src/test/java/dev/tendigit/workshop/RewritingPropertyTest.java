package dev.tendigit.workshop;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tendigit.core.InputException;
import dev.tendigit.core.spi.model.MachineModel;
import dev.tendigit.core.spi.operation.Places;
import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.workshop.internal.rewriting.DecodedProgram;
import dev.tendigit.workshop.internal.rewriting.EntryPoints;
import dev.tendigit.workshop.internal.rewriting.InstructionCatalog;
import dev.tendigit.workshop.internal.rewriting.Promise;
import dev.tendigit.workshop.shrink.internal.ShrinkTrial;
import dev.tendigit.workshop.shrink.internal.Shrinker;
import dev.tendigit.workshop.translate.internal.TranslatedProgram;
import dev.tendigit.workshop.translate.internal.TranslationTrial;
import dev.tendigit.workshop.translate.internal.Translator;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Rewrites random programs of every model. For a long run, give {@code -Dprograms=100000}, and perhaps {@code -Dseed}. */
final class RewritingPropertyTest {
    private static final int PROGRAMS = Integer.getInteger("programs", 40);
    private static final int FIRST_SEED = Integer.getInteger("seed", 0);
    private static final int CASES = 40;

    @ParameterizedTest
    @ValueSource(strings = {"hp25", "hp29c", "hp65", "hp67"})
    void aShrunkProgramKeepsEveryPromise(String model) {
        assertThat(seeds().mapToDouble(seed -> shrink(seed, model)).average().orElseThrow())
                .as("the share of steps that is left")
                .isLessThan(0.95);
    }

    /** The last figure is the percentage that must not be refused. */
    @ParameterizedTest
    @CsvSource({
        "hp29c, hp65, 50",
        "hp65, hp29c, 85",
        "hp29c, hp67, 90",
        "hp65, hp67, 90",
        "hp67, hp29c, 60",
        "hp67, hp65, 50",
        "hp25, hp29c, 90",
        "hp25, hp65, 75",
        "hp25, hp67, 95",
        "hp29c, hp25, 25",
        "hp65, hp25, 25",
        "hp67, hp25, 25"
    })
    void aTranslationKeepsEveryPromise(String from, String to, int percent) {
        assertThat(seeds().filter(seed -> translates(seed, from, to)).count())
                .isGreaterThanOrEqualTo(PROGRAMS * percent / 100);
    }

    /** An index that finds a new label, and an overflow in the sums. */
    @ParameterizedTest
    @CsvSource({"1578, hp67, hp29c", "1103, hp25, hp29c"})
    void aRareProgramIsTranslated(int seed, String from, String to) {
        assertThat(translates(seed, from, to)).isTrue();
    }

    private static IntStream seeds() {
        return IntStream.range(FIRST_SEED, FIRST_SEED + PROGRAMS);
    }

    /** Tells what share of the steps is left. */
    static double shrink(int seed, String model) {
        DecodedProgram original = DecodedProgram.of(new RandomPrograms(seed, model, false).next());
        EntryPoints all = EntryPoints.all(original);
        EntryPoints entries = seed % 8 < 2 ? all : new EntryPoints(all.names().subList(0, 1));
        Places kept = List.of(
                        Places.X,
                        Places.STACK.and(Places.LAST_X),
                        Places.Y,
                        Places.REGISTERS,
                        Places.X.and(Places.REGISTERS))
                .get(Math.min(4, seed % 11));
        Promise promise = seed % 11 > 4 ? Promise.usual(original, entries) : Promise.keeping(original, entries, kept);
        DecodedProgram shrunk = new Shrinker(original, promise).shrink().decoded();
        assertThat(new ShrinkTrial(original, shrunk, promise).firstDifference(seed, CASES))
                .as("seed %d: %s became %s", seed, original.lines(), shrunk.lines())
                .isEmpty();
        return (double) shrunk.length() / original.length();
    }

    /** False if the program is refused. */
    static boolean translates(int seed, String from, String to) {
        Listing original =
                new RandomPrograms(seed, from, !Set.of("hp29c", "hp67").containsAll(List.of(from, to))).next();
        TranslatedProgram translated;
        try {
            translated = Translator.translate(original, List.of(), InstructionCatalog.of(MachineModel.named(to)));
        } catch (InputException refusal) {
            assertThat(refusal)
                    .as("seed %d: %s", seed, DecodedProgram.of(original).lines())
                    .hasMessageFindingMatch("(?m)^steps? \\d");
            return false;
        }

        assertThat(new TranslationTrial(translated).firstDifference(seed, CASES))
                .as(
                        "seed %d: %s became %s",
                        seed,
                        translated.original().lines(),
                        translated.decoded().lines())
                .isEmpty();
        return true;
    }
}
