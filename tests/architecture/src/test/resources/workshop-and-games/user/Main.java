package user;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tendigit.core.Calculator;
import dev.tendigit.core.Decimal;
import dev.tendigit.core.InputException;
import dev.tendigit.core.Model;
import dev.tendigit.core.Program;
import dev.tendigit.core.Storage;
import dev.tendigit.games.blackbox.Blackbox;
import dev.tendigit.games.blackbox.Board;
import dev.tendigit.games.blackbox.Port;
import dev.tendigit.games.mastermind.Mastermind;
import dev.tendigit.workshop.Finding;
import dev.tendigit.workshop.Profile;
import dev.tendigit.workshop.Review;
import dev.tendigit.workshop.Shrinking;
import dev.tendigit.workshop.Translation;
import dev.tendigit.workshop.compare.Comparison;
import dev.tendigit.workshop.compare.Diff;
import dev.tendigit.workshop.coverage.Coverage;
import dev.tendigit.workshop.plot.Plot;
import dev.tendigit.workshop.sweep.Cases;
import dev.tendigit.workshop.sweep.Sweep;
import java.util.List;
import java.util.Optional;

/** A user's program, with the names of the workshop and the games that the manual shows. */
public class Main {
    public static void main(String[] args) {
        Calculator square = Model.named("hp29c").newCalculator(new OneFile());
        square.load("square.29c");
        Program program = square.program();
        show("notes", program.notes().size() + square.notes().size());
        List<Finding> findings = Review.of(program).findings();
        show("findings", findings.size());

        Coverage coverage = Coverage.of(program);
        coverage.watch(square);
        try (Profile profile = Profile.of(square)) {
            square.press("3 GSB 0");
            show("squared once", profile.count(4));
        }
        show("never ran", coverage.neverRan());

        Cases cases = Cases.of("n", "1..3");
        Sweep.of(square, "{n} GSB 0", cases).run(each -> each.calculator().display(), shown -> show("square", shown));
        Plot plot = new Plot("Squares", cases);
        Sweep.of(square, "{n} GSB 0", cases).run(Plot::point, plot::add);
        show("plot", plot.svg().contains("Squares"));

        Calculator shorter = Calculator.of("hp29c");
        shorter.load(Shrinking.of(program).program());
        show("removed", Diff.of("a", program, "b", shorter.program()).contains("-RCL 1"));
        show("differences", Comparison.of(square, shorter).run("{n} GSB 0", cases).differences());

        Calculator hp65 = Calculator.of("hp65");
        hp65.load(Translation.of(program, hp65.model()).program());
        show("ported", hp65.press("12 A").display());

        show("won", Mastermind.on(square, Decimal.ZERO, 4, 6).guess("6316").exact());
        show("score", scoreOfADetour());
        try {
            square.press("sni");
        } catch (InputException refusal) {
            show("refused", refusal.getMessage().contains("SIN"));
        }
    }

    private static class OneFile implements Storage {
        @Override
        public Optional<byte[]> read(String name) {
            return Optional.of("LBL 0\nSTO 1\nRCL 1\nx^2\nRTN".getBytes(UTF_8));
        }

        @Override
        public void write(String name, byte[] contents) {
            throw new UnsupportedOperationException();
        }
    }

    private static int scoreOfADetour() {
        Blackbox game = Blackbox.byRules(Board.parse(8, "3,2 4,5 4,7 8,8"));
        game.fire(Port.parse("W4"));
        return game.score();
    }

    private static void show(String what, Object value) {
        System.out.println(what + ": " + value);
    }
}
