package dev.tendigit.features.internal.gherkin;

import dev.tendigit.core.ExecutedStep;
import dev.tendigit.core.Snapshot;
import dev.tendigit.core.Stop;
import dev.tendigit.core.spi.display.Digits;
import dev.tendigit.core.spi.driver.Driver;
import dev.tendigit.core.spi.program.SourceView;
import dev.tendigit.formats.spi.file.ReadOptions;
import dev.tendigit.session.spi.ProgramFiles;
import dev.tendigit.session.spi.Session;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A line of keys with all that it started from. Pressing it again is how its steps are found, so a pass pays nothing. */
record Replay(Snapshot before, String keys, FeatureFiles files, ReadOptions reading, long maxSteps, long maxPauses) {
    private static final int STEPS_SHOWN = 8;

    static Replay of(Driver calculator, String keys, FeatureFiles files, ReadOptions reading) {
        return new Replay(
                calculator.snapshot(), keys, files.copy(), reading, calculator.maxSteps(), calculator.maxPauses());
    }

    /** Why the keys will be stopped, if they will. */
    Optional<Stop> stop() {
        return machine().press(keys).stopped();
    }

    /** The last few of the steps that the keys took. Those before them run at full speed. */
    List<String> lastOf(long steps) {
        Driver again = machine();
        List<String> last = new ArrayList<>();
        again.hushSteps(steps - STEPS_SHOWN);
        again.onStep((ExecutedStep step) -> {
            if (again.totalSteps() > steps) {
                again.cancel();
            } else if (again.totalSteps() > steps - STEPS_SHOWN) {
                last.add(row(step.step(), SourceView.of(again.program())));
            }
        });
        again.press(keys);
        return last;
    }

    private static String row(int step, SourceView wording) {
        return wording.line(step) == 0
                ? wording.row(step)
                : Digits.filled(wording.row(step), wording.width() + 2) + wording.place(step);
    }

    private Driver machine() {
        Session again = new Session(new ProgramFiles(files.copy(), reading));
        again.setBound(Stop.STEPS, maxSteps);
        again.setBound(Stop.PAUSES, maxPauses);
        again.restore(before);
        return again.calculator();
    }
}
