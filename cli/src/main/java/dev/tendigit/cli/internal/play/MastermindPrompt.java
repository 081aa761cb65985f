package dev.tendigit.cli.internal.play;

import dev.tendigit.cli.internal.io.Console;
import dev.tendigit.cli.internal.io.Style;
import dev.tendigit.cli.internal.terminal.Screen;
import dev.tendigit.core.InputException;
import dev.tendigit.formats.spi.json.Json;
import dev.tendigit.games.mastermind.Answer;
import dev.tendigit.games.mastermind.Mastermind;
import dev.tendigit.games.spi.GameJson;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;

/** Mastermind's moves, and its board of coloured pegs. */
public final class MastermindPrompt extends GamePrompt {
    /** A background for each digit. */
    private static final List<String> PEGS =
            List.of("97;41", "30;42", "30;103", "97;44", "97;45", "30;106", "30;107", "30;48;5;208", "97;100");

    private static final int ROWS_SHOWN = 15;

    private final Mastermind game;
    private final Map<String, Integer> firstMade = new HashMap<>();
    private int guesses;

    public MastermindPrompt(Mastermind game) {
        this.game = game;
    }

    @Override
    Response move(String move) {
        if (move.equals("hint")) {
            Mastermind.Hint hint = game.hint();
            return new Response(
                    "try " + hint.guess() + "; " + remaining(hint.remaining(), "secret"), GameJson.hint(hint));
        }
        Answer answer = game.guess(move);
        firstMade.putIfAbsent(move, ++guesses);
        Map<String, Object> json = Json.object("guess", move, "exact", answer.exact(), "misplaced", answer.misplaced());
        if (game.isWon()) {
            json.put("guesses", game.turns().size());
        }
        return new Response(move + "  " + answer + (game.isWon() ? "  " + victory() : ""), json);
    }

    @Override
    String help() {
        return "guess " + game.digits() + " digits from 1 to " + game.range()
                + ", or hint or quit; a.b is a in place, b misplaced";
    }

    @Override
    Optional<String> warning(String move) {
        return Optional.ofNullable(firstMade.get(move)).map(number -> move + " was guess " + number);
    }

    private String victory() {
        return "won in " + game.turns().size() + (game.turns().size() == 1 ? " guess" : " guesses");
    }

    @Override
    boolean isOver() {
        return game.isWon();
    }

    @Override
    String solution() {
        return "the secret was " + game.secret();
    }

    @Override
    List<String> advisedMoves() {
        return List.of(game.hint().guess());
    }

    @Override
    public void playAtTerminal(Console console, String caption, boolean slow) {
        try (Screen screen = new Screen(console, null, null)) {
            String message = "Type a guess, hint, help or quit.";
            String doubted = "";
            boolean open = true;
            while (open) {
                screen.draw(page(console, caption, message, false));
                String move = tidy(Objects.requireNonNullElse(screen.readLine(" guess> ", null), "quit"));
                Optional<String> warning = move.equals(doubted) ? Optional.empty() : warning(move);
                doubted = warning.isPresent() ? move : "";
                if (warning.isPresent() || asksForHelp(move)) {
                    message = warning.map(text -> text + "; enter it once more to spend a guess on it")
                            .orElse(help());
                    continue;
                }
                if (slow) {
                    screen.draw(page(console, caption, WORKING, false));
                }
                try {
                    message = move.equals("quit")
                            ? solution()
                            : move.isEmpty() ? message : move(move).text();
                    message = isOver() ? victory() : move.matches("\\d+") ? "" : message;
                } catch (InputException malformed) {
                    message = console.paint(Style.RED, String.valueOf(malformed.getMessage()));
                }
                open = !isOver() && !move.equals("quit");
            }
            screen.draw(page(console, caption, message, true));
        }
    }

    private List<String> page(Console console, String caption, String message, boolean revealed) {
        List<String> page = new ArrayList<>();
        page.add(" " + console.paint(Style.BOLD, "Mastermind") + " " + caption);
        page.add(" " + pegs("123456789".substring(0, game.range()), console)
                + console.paint(Style.DIM, "  ● in place  ○ misplaced"));
        page.add("");
        page.add("     "
                + (revealed ? pegs(game.secret(), console) : console.paint(Style.DIM, " ?  ".repeat(game.digits()))));
        page.add("     " + console.paint(Style.DIM, "─".repeat(4 * game.digits() - 1)));
        List<Mastermind.Turn> turns = game.turns();
        for (int i = Math.max(0, turns.size() - ROWS_SHOWN); i < turns.size(); i++) {
            Answer answer = turns.get(i).answer();
            String keys = console.paint(Style.RED, "● ".repeat(answer.exact()))
                    + "○ ".repeat(answer.misplaced())
                    + console.paint(Style.DIM, "· ".repeat(game.digits() - answer.exact() - answer.misplaced()));
            page.add(String.format("%3s │", "#" + (i + 1)) + pegs(turns.get(i).guess(), console) + " " + keys + " "
                    + answer);
        }
        page.addAll(List.of("", " " + message));
        return page;
    }

    private static String pegs(String digits, Console console) {
        return digits.chars()
                .mapToObj(digit -> console.paint(PEGS.get(digit - '1'), " " + (char) digit + " ") + " ")
                .collect(Collectors.joining());
    }
}
