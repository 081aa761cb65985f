package dev.tendigit.workshop;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tendigit.core.InputException;
import dev.tendigit.core.spi.model.Models;
import dev.tendigit.core.spi.operation.Places;
import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.workshop.internal.draft.Draft;
import dev.tendigit.workshop.internal.draft.Entries;
import dev.tendigit.workshop.internal.draft.Repertoire;
import dev.tendigit.workshop.internal.shrink.Shrinker;
import dev.tendigit.workshop.internal.translate.Port;
import dev.tendigit.workshop.internal.translate.Translator;
import dev.tendigit.workshop.internal.trial.ShrinkTrial;
import dev.tendigit.workshop.internal.trial.TranslationTrial;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Rewrites random programs of both models. For a long run, give {@code -Dprograms=100000}, and perhaps {@code -Dseed}. */
final class RewritingPropertyTest {
    private static final int PROGRAMS = Integer.getInteger("programs", 200);
    private static final int FIRST_SEED = Integer.getInteger("seed", 0);
    private static final int CASES = 40;

    @Test
    void aShrunkProgramKeepsEveryPromise() {
        long before = 0;
        long after = 0;
        for (int seed = FIRST_SEED; seed < FIRST_SEED + PROGRAMS; seed++) {
            RandomPrograms programs = new RandomPrograms(seed, false);
            Draft original = Draft.of((Listing) programs.next());
            Entries entries = seed % 8 < 2 ? Entries.all(original) : new Entries(List.of(programs.entry()));
            Places kept = List.of(
                            Places.X,
                            Places.STACK.and(Places.LAST_X),
                            Places.Y,
                            Places.REGISTERS,
                            Places.X.and(Places.REGISTERS))
                    .get(Math.min(4, seed % 11));
            Places promised = Shrinker.promised(original, kept);
            Draft shrunk = new Shrinker(original, entries, promised).shrink().draft();

            assertThat(new ShrinkTrial(original, shrunk, entries, promised).firstDifference(seed, CASES))
                    .as("seed %d: %s became %s", seed, original.lines(), shrunk.lines())
                    .isEmpty();
            before += original.length();
            after += shrunk.length();
        }
        assertThat(after).as("the steps that are left of %d", before).isLessThan(before * 9 / 10);
    }

    @Test
    void aTranslationKeepsEveryPromise() {
        int translated = 0;
        for (int seed = FIRST_SEED; seed < FIRST_SEED + PROGRAMS; seed++) {
            Draft original = Draft.of((Listing) new RandomPrograms(seed, true).next());
            Port port;
            try {
                port = Translator.translate(
                        original, List.of(), Repertoire.of(Models.named(seed % 2 == 0 ? "hp65" : "hp29c")));
            } catch (InputException refusal) {
                assertThat(refusal)
                        .as("seed %d: %s", seed, original.lines())
                        .hasMessageFindingMatch(
                                "no room|no register|no label left|labels for only|working value in R9|too many ways");
                continue;
            }
            translated++;

            assertThat(new TranslationTrial(port).firstDifference(seed, CASES))
                    .as(
                            "seed %d: %s became %s",
                            seed, original.lines(), port.draft().lines())
                    .isEmpty();
        }
        assertThat(translated).isGreaterThan(PROGRAMS * 3 / 4);
    }
}
