package dev.tendigit.formats.internal.source;

import dev.tendigit.core.spi.lowering.Node;
import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.core.spi.program.Step;
import dev.tendigit.formats.spi.file.ReadReport;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Marks the steps of a source that are at a {@linkplain Pitfalls pitfall}. They load all the same, each with a note. */
final class Warnings {
    private final Listing listing;
    private final List<Step> steps;
    private final Pitfalls pitfalls;
    private final ReadReport report;

    Warnings(Listing listing, ReadReport report) {
        this.listing = listing;
        this.report = report;
        steps = new ArrayList<>(listing.steps());
        pitfalls = new Pitfalls(listing);
    }

    /** Looks at a statement whose steps are so many from this one on. */
    void check(Statement statement, int first, int count) {
        if (statement.bracketed()) {
            return;
        }
        Node test = pitfalls.skipInto(first, count);
        if (test != null) {
            add(
                    test.step(),
                    (test.operation().isTest() ? "the skip after " : "")
                            + test.operation().name() + " lands inside " + statement.quoted() + ", which is "
                            + count + " steps: "
                            + (statement.numeral() != null
                                    ? "recall it from a register, or write its keys one by one in brackets if that is meant"
                                    : "a NOP can fill the gap"));
        }
        if (statement.namesLabel() && pitfalls.cannotReturn(first)) {
            add(
                    first,
                    "subroutines nested too deep: " + statement.text() + " " + statement.name()
                            + " needs one more level than the "
                            + listing.model().name()
                            + " keeps, so it cannot return here: write GTO, or [GSB] if a jump is meant");
        }
    }

    /** Which registers an index reaches is not known, so any that was chosen for a name may be among them. */
    void checkUntied(List<String> names) {
        Node access = pitfalls.indirectAccess();
        if (access != null && !names.isEmpty()) {
            add(
                    access.step(),
                    access.operation().name() + " may reach the registers that were chosen for "
                            + String.join(", ", names)
                            + ": tie each name to one that it leaves alone, as in registers: "
                            + names.stream()
                                    .map(name -> name + "=" + listing.names().register(name))
                                    .collect(Collectors.joining(" ")));
        }
    }

    void add(int step, String warning) {
        Step at = steps.get(step - 1);
        steps.set(step - 1, at.withWarning(at.warning().isEmpty() ? warning : at.warning() + "; " + warning));
        report.note(at.line(), warning);
    }

    Listing marked() {
        return listing.withSteps(steps, listing.closingRemarks());
    }
}
