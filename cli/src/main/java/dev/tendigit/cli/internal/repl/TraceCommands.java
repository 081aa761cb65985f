package dev.tendigit.cli.internal.repl;

import dev.tendigit.core.InputException;
import dev.tendigit.core.Subscription;
import dev.tendigit.core.spi.driver.Driver;
import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.session.spi.StepReport;
import dev.tendigit.workshop.Profile;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The trace and the profile of one calculator. The profile counts from when the program was last changed. */
final class TraceCommands {
    private final Driver calculator;
    private final Consumer<String> traceListener;
    private final Profile profile;
    private Listing profiled;
    private @Nullable Subscription trace;

    TraceCommands(Driver calculator, Consumer<String> traceListener) {
        this.calculator = calculator;
        this.traceListener = traceListener;
        profiled = calculator.program();
        calculator.onStep(step -> noticeEdit());
        profile = Profile.of(calculator);
    }

    @SuppressWarnings("ReferenceEquality") // Memory has a new listing whenever it has changed.
    private void noticeEdit() {
        if (calculator.program() != profiled) {
            profiled = calculator.program();
            profile.clear();
        }
    }

    Reply trace(String argument) {
        if (!argument.matches("(?i)|on|off")) {
            throw new InputException(":trace takes on or off");
        }
        boolean on = argument.isEmpty() ? trace == null : argument.equalsIgnoreCase("on");
        if (trace != null) {
            trace.close();
        }
        trace = on
                ? calculator.onStep(step -> traceListener.accept(StepReport.withStack(step.step(), calculator)))
                : null;
        return Reply.of(on ? "trace on" : "trace off");
    }

    Reply profile(String argument) {
        if (argument.equalsIgnoreCase("clear")) {
            profile.clear();
            return Reply.of("the profile starts again");
        }
        if (!argument.isEmpty()) {
            throw new InputException(":profile takes nothing, or clear: it is always counting");
        }
        noticeEdit();
        return Reply.page(profile.report().lines().toList());
    }
}
