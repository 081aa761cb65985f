package dev.tendigit.core.spi.driver;

import dev.tendigit.core.Calculator;
import dev.tendigit.core.Debugger;
import dev.tendigit.core.InputException;
import dev.tendigit.core.Outcome;
import dev.tendigit.core.Program;
import dev.tendigit.core.StackRegister;
import dev.tendigit.core.Stop;
import dev.tendigit.core.spi.lowering.Label;
import dev.tendigit.core.spi.lowering.Lowering;
import dev.tendigit.core.spi.machine.Machine;
import dev.tendigit.core.spi.program.Listing;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;

/** The one debugger, behind the terminal, the flags of {@code run} and JavaScript alike. */
final class StepDebugger implements Debugger {
    private final Machine machine;
    private final Runner runner;
    private final Breakpoints breakpoints;

    StepDebugger(Machine machine, Runner runner) {
        this.machine = machine;
        this.runner = runner;
        breakpoints = runner.breakpoints;
    }

    @Override
    public void breakAt(int step) {
        breakAt(step, calculator -> true);
    }

    @Override
    public void breakAt(int step, Predicate<Calculator> condition) {
        breakpoints.atSteps.put(machine.model.checkStep(step), condition);
    }

    @Override
    public List<Integer> stepsOfLabel(String label) {
        Lowering program = machine.program.lowered();
        String own =
                Objects.requireNonNullElse(machine.program.listing().names().label(label), label);
        List<Integer> steps = Label.named(machine.program.listing().labels(program), own).stream()
                .map(found -> program.stepAt(found.address()))
                .toList();
        if (steps.isEmpty()) {
            throw new InputException("the program has no label " + InputException.quote(label));
        }
        return steps;
    }

    @Override
    public void clearBreakpoint(int step) {
        breakpoints.atSteps.remove(step);
    }

    @Override
    public List<Integer> breakpoints() {
        return List.copyOf(breakpoints.atSteps.keySet());
    }

    @Override
    public void breakWhen(Predicate<Calculator> condition) {
        breakpoints.anywhere.putIfAbsent(condition, false);
    }

    @Override
    public void clearCondition(Predicate<Calculator> condition) {
        breakpoints.anywhere.remove(condition);
    }

    @Override
    public List<Predicate<Calculator>> conditions() {
        return List.copyOf(breakpoints.anywhere.keySet());
    }

    @Override
    public void followEdit(Program earlier) {
        breakpoints.follow(Listing.of(earlier));
    }

    @Override
    public void watch(StackRegister level) {
        breakpoints.watchedLevels.add(level);
    }

    @Override
    public void watch(int register) {
        breakpoints.watched.set(machine.model.checkRegister(register));
    }

    @Override
    public void clearWatch(int register) {
        breakpoints.watched.clear(machine.model.checkRegister(register));
    }

    @Override
    public void clearWatch(StackRegister level) {
        breakpoints.watchedLevels.remove(level);
    }

    @Override
    public List<StackRegister> watchedLevels() {
        return List.copyOf(breakpoints.watchedLevels);
    }

    @Override
    public List<Integer> watches() {
        return breakpoints.watched.stream().boxed().toList();
    }

    @Override
    public Outcome step() {
        return runUntilNesting(Long.MAX_VALUE);
    }

    @Override
    public Outcome stepOver() {
        return runUntilNesting(machine.nesting);
    }

    @Override
    public Outcome stepOut() {
        return runUntilNesting(machine.nesting - 1L);
    }

    @Override
    public List<Integer> calls() {
        return machine.program.lowered().calls().waiting(machine.calls).stream()
                .map(back -> back > 1 ? back - 1 : machine.model.capacity())
                .toList();
    }

    @Override
    public Outcome resume() {
        return runUntilNesting(Long.MIN_VALUE);
    }

    private Outcome runUntilNesting(long nesting) {
        Tally tally = runner.begin(List.of());
        try {
            // Going back must undo the start of the run too.
            runner.history.beforeStep();
            machine.start();
            runner.run(tally, true, nesting, null);
            return tally.finish(machine);
        } finally {
            runner.end();
        }
    }

    @Override
    public void keepHistory(boolean keep) {
        runner.history.turn(keep);
    }

    @Override
    public long stepBack(long steps) {
        runner.requireIdle();
        Listing earlier = machine.program.listing();
        long taken = runner.history.back(steps);
        breakpoints.follow(earlier);
        return taken;
    }

    @Override
    public Optional<Stop> reverse() {
        runner.requireIdle();
        return runner.history.reverse(breakpoints);
    }
}
