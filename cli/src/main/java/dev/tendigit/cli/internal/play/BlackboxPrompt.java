package dev.tendigit.cli.internal.play;

import dev.tendigit.cli.internal.io.Console;
import dev.tendigit.cli.internal.terminal.Screen;
import dev.tendigit.core.InputException;
import dev.tendigit.games.blackbox.Blackbox;
import dev.tendigit.games.blackbox.Cell;
import dev.tendigit.games.blackbox.Port;
import dev.tendigit.games.blackbox.Ray;
import dev.tendigit.games.spi.GameJson;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Blackbox's moves. */
public final class BlackboxPrompt extends GamePrompt {
    final Blackbox game;
    private final boolean strict;

    public BlackboxPrompt(Blackbox game, boolean strict) {
        this.game = game;
        this.strict = strict;
    }

    @Override
    Response move(String move) {
        if (move.startsWith("fire ") || move.matches("[nesw]\\d+")) {
            Ray ray = game.fire(Port.parse(move.replaceFirst("^fire ", "").toUpperCase(Locale.ROOT)));
            return new Response(ray.entry() + "  " + ray.result() + "  score " + game.score(), GameJson.ray(ray, game));
        }
        if (move.startsWith("mark ")) {
            Cell cell = Cell.parse(move.substring("mark ".length()));
            return new Response((game.mark(cell) ? "marked " : "unmarked ") + cell, Map.of());
        }
        if (move.equals("hint")) {
            Blackbox.Hint hint = game.hint();
            String advice = hint.fire()
                    .map(port -> "fire " + port)
                    .orElse("mark "
                            + hint.likeliest().stream().map(Cell::toString).collect(Collectors.joining(" ")));
            return new Response(advice + "; " + remaining(hint.remaining(), "board"), GameJson.hint(hint));
        }
        if (!move.equals("done")) {
            throw new InputException(help() + ", unlike " + InputException.quote(move));
        }
        Blackbox.Verdict verdict = game.done(strict);
        String outcome = "missed " + verdict.missed() + "  score " + verdict.score()
                + (verdict.equivalent() ? "  accepted: no ray could tell your layout from the hidden one" : "");
        return new Response(
                String.join("\n", new BoardPicture(game, (style, text) -> text).rows(null, true, List.of())) + "\n"
                        + outcome,
                GameJson.verdict(verdict));
    }

    @Override
    String help() {
        return "a move is fire W4, mark 3,2, hint, done or quit";
    }

    @Override
    boolean isOver() {
        return game.verdict().isPresent();
    }

    @Override
    String solution() {
        return "the balls were at " + game.board();
    }

    @Override
    List<String> advisedMoves() {
        Blackbox.Hint hint = game.hint();
        if (hint.fire().isEmpty() && hint.likeliest().isEmpty()) {
            throw new InputException("the solver found no board that fits the rays");
        }
        return hint.fire()
                .map(port -> List.of("fire " + port))
                .orElse(Stream.concat(hint.likeliest().stream().map(cell -> "mark " + cell), Stream.of("done"))
                        .toList());
    }

    @Override
    public void playAtTerminal(Console console, String caption, boolean slow) {
        try (Screen screen = new Screen(console, null, null)) {
            new BlackboxScreen(this, console, screen, caption, slow).play();
        }
    }
}
