package dev.tendigit.workshop;

import dev.tendigit.core.InputException;
import dev.tendigit.core.Program;
import dev.tendigit.core.StackRegister;
import dev.tendigit.core.spi.operation.Places;
import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.core.spi.program.SourceView;
import dev.tendigit.workshop.internal.rewriting.DecodedProgram;
import dev.tendigit.workshop.internal.rewriting.EntryPoints;
import dev.tendigit.workshop.internal.rewriting.Promise;
import dev.tendigit.workshop.shrink.internal.ShrinkTrial;
import dev.tendigit.workshop.shrink.internal.Shrinker;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;

/**
 * A program made shorter, by rewrites that are proved to hold for every input.
 *
 * <pre>{@code
 * calculator.load("lander");
 * calculator.load(Shrinking.of(calculator.program(), List.of("0"), Set.of(Keep.X)).program());
 * }</pre>
 *
 * @param program the result, which is the original if nothing was found
 * @param before how many steps the original has
 * @param entries the labels at which the user is taken to start, and {@code top} for the top of memory
 * @param rewrites in the order in which they were made
 * @param notes why nothing, or nothing more, was tried
 */
public record Shrinking(Program program, int before, List<String> entries, List<Rewrite> rewrites, List<String> notes) {
    private static final int CASES = 300;

    public Shrinking {
        entries = List.copyOf(entries);
        rewrites = List.copyOf(rewrites);
        notes = List.copyOf(notes);
    }

    /** Shrinks a program that may be started at any label. See {@link #of(Program, List)} for what is kept. */
    public static Shrinking of(Program program) {
        return of(program, List.of());
    }

    /**
     * Shrinks a program, keeping X, the registers, and whatever it puts in the stack and never uses.
     *
     * @param entries labels or {@code top}; with none, every label is an entry, and so is an unlabelled first step
     * @throws InputException if an entry is missing, or if the result differs from the original on a random case
     */
    public static Shrinking of(Program program, List<String> entries) {
        return of(Listing.of(program), entries, Promise::usual);
    }

    /** As {@link #of(Program, List)}, keeping just these parts of the machine. */
    public static Shrinking of(Program program, List<String> entries, Set<Keep> kept) {
        Places places = kept.stream().map(Shrinking::places).reduce(Places.NONE, Places::and);
        return of(Listing.of(program), entries, (decoded, assumed) -> Promise.keeping(decoded, assumed, places));
    }

    private static Shrinking of(
            Listing listing, List<String> entries, BiFunction<DecodedProgram, EntryPoints, Promise> promising) {
        DecodedProgram original = DecodedProgram.of(listing, entries);
        EntryPoints assumed = entries.isEmpty() ? EntryPoints.all(original) : EntryPoints.named(original, entries);
        Promise promise = promising.apply(original, assumed);
        Shrinker shrinker = new Shrinker(original, promise).shrink();
        List<Rewrite> rewrites = shrinker.savings().stream()
                .map(one -> new Rewrite(
                        one.rule(),
                        one.step(),
                        SourceView.of(listing).line(one.step()),
                        one.before(),
                        one.after(),
                        one.steps(),
                        one.reason()))
                .toList();
        if (!rewrites.isEmpty()) {
            new ShrinkTrial(original, shrinker.decoded(), promise)
                    .firstDifference(0, CASES)
                    .ifPresent(difference -> {
                        throw new InputException(
                                "the shorter program failed its trial, which is a fault in Tendigit: " + difference);
                    });
        }
        Program result = rewrites.isEmpty() ? listing : shrinker.decoded().into(listing);
        return new Shrinking(result, original.length(), assumed.names(), rewrites, shrinker.notes());
    }

    private static Places places(Keep keep) {
        return switch (keep) {
            case X, Y, Z, T -> Places.of(StackRegister.valueOf(keep.name()));
            case LASTX -> Places.LAST_X;
            case REGISTERS -> Places.REGISTERS;
        };
    }

    /** How many steps the result has. */
    public int after() {
        return program.instructions().size();
    }
}
