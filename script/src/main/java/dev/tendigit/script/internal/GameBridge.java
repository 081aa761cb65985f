package dev.tendigit.script.internal;

import dev.tendigit.core.Calculator;
import dev.tendigit.core.Decimal;
import dev.tendigit.core.InputException;
import dev.tendigit.core.Model;
import dev.tendigit.formats.spi.json.Json;
import dev.tendigit.games.Progress;
import dev.tendigit.games.blackbox.Blackbox;
import dev.tendigit.games.blackbox.Board;
import dev.tendigit.games.blackbox.Cell;
import dev.tendigit.games.blackbox.Port;
import dev.tendigit.games.mastermind.Answer;
import dev.tendigit.games.mastermind.Mastermind;
import dev.tendigit.games.mastermind.Strategy;
import dev.tendigit.games.spi.GameJson;
import dev.tendigit.games.spi.Opponents;
import dev.tendigit.games.spi.Seeds;
import java.util.List;
import java.util.Locale;
import org.graalvm.polyglot.HostAccess.Export;
import org.jspecify.annotations.Nullable;

/** The games and their solvers, for {@code games.js}. */
public final class GameBridge {
    private final Evaluation evaluation;

    GameBridge(Evaluation evaluation) {
        this.evaluation = evaluation;
    }

    @Export
    public String pickSeed() {
        return Seeds.pick().toString();
    }

    @Export
    public Mastermind mastermind(String on, String seed, int digits, int range, @Nullable String secret) {
        if (secret != null) {
            return Mastermind.withSecret(secret, range);
        }
        return on.equals(Opponents.RULES)
                ? Mastermind.byRules(Decimal.parse(seed), digits, range)
                : Mastermind.on(Calculator.of(on), Decimal.parse(seed), digits, range);
    }

    @Export
    public String guess(Mastermind game, String guess) {
        Answer answer = game.guess(guess);
        return Json.line(Json.object("exact", answer.exact(), "misplaced", answer.misplaced()));
    }

    /** The secrets have commas between them. Each answer is one character, which is quick to cross. */
    @Export
    public String score(String guess, String secrets, int count) {
        List<String> all = List.of(secrets.split(",", -1));
        if (all.size() != count) {
            throw new InputException("a secret is its digits, as a string or a number");
        }
        StringBuilder codes = new StringBuilder();
        Mastermind.answers(guess, all).forEach(each -> codes.append((char) (10 * each.exact() + each.misplaced())));
        return codes.toString();
    }

    @Export
    public String mastermindHint(Mastermind game) {
        return Json.line(GameJson.hint(game.hint()));
    }

    @Export
    public String mastermindState(Mastermind game) {
        return Json.line(
                Json.object("secret", game.secret(), "guesses", game.turns().size(), "won", game.isWon()));
    }

    @Export
    public Blackbox blackbox(String on, String seed, int size, int balls, @Nullable String cells) {
        Board board = cells == null ? Board.deal(Decimal.parse(seed), size, balls) : Board.parse(size, cells);
        return on.equals(Opponents.RULES) ? Blackbox.byRules(board) : Blackbox.on(Calculator.of(on), board);
    }

    @Export
    public String fire(Blackbox game, String port) {
        return Json.line(GameJson.ray(game.fire(Port.parse(port)), game));
    }

    @Export
    public boolean mark(Blackbox game, String cell) {
        return game.mark(Cell.parse(cell));
    }

    @Export
    public String done(Blackbox game, boolean strict) {
        return Json.line(GameJson.verdict(game.done(strict)));
    }

    @Export
    public String blackboxHint(Blackbox game) {
        return Json.line(GameJson.hint(game.hint()));
    }

    @Export
    public String blackboxState(Blackbox game) {
        return Json.line(Json.object("balls", game.board().balls(), "marks", game.marks(), "score", game.score()));
    }

    @Export
    public String solveMastermind(String strategy, String on, int digits, int range) {
        Strategy chosen = Strategy.valueOf(strategy.toUpperCase(Locale.ROOT));
        Progress progress = stoppable();
        return Json.line(GameJson.totals(
                on.equals(Opponents.RULES)
                        ? chosen.solveAll(digits, range, progress)
                        : chosen.solveAllOn(Model.named(on), digits, range, progress),
                true));
    }

    @Export
    public String solveBlackbox(int size, int balls) {
        return Json.line(GameJson.totals(Blackbox.solveAll(size, balls, stoppable()), false));
    }

    private Progress stoppable() {
        return share -> {
            if (evaluation.isDecided()) {
                throw new InputException("the solver was stopped");
            }
        };
    }
}
