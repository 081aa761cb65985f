package dev.tendigit.games.spi;

import dev.tendigit.formats.spi.json.Json;
import dev.tendigit.games.Remaining;
import dev.tendigit.games.Totals;
import dev.tendigit.games.blackbox.Blackbox;
import dev.tendigit.games.blackbox.Ray;
import dev.tendigit.games.mastermind.Mastermind;
import java.math.BigDecimal;
import java.util.Map;

/** The games' results as JSON objects, which the command line prints and scripts receive. */
public final class GameJson {
    private GameJson() {}

    public static Map<String, Object> totals(Totals totals, boolean mastermind) {
        return mastermind
                ? Json.object("games", totals.games(), "total", totals.total(), "worst", totals.worst())
                : Json.object("games", totals.games(), "mean", totals.mean(), "worst", totals.worst());
    }

    public static Map<String, Object> hint(Mastermind.Hint hint) {
        return with(Json.object("hint", hint.guess()), hint.remaining());
    }

    public static Map<String, Object> hint(Blackbox.Hint hint) {
        return with(Json.object("hint", hint.fire(), "likeliest", hint.likeliest()), hint.remaining());
    }

    private static Map<String, Object> with(Map<String, Object> hint, Remaining remaining) {
        hint.put("remaining", BigDecimal.valueOf(remaining.count()).toBigInteger());
        hint.put("sampled", remaining.sampled());
        return hint;
    }

    public static Map<String, Object> ray(Ray ray, Blackbox game) {
        return Json.object("port", ray.entry(), "result", ray.result(), "score", game.score());
    }

    public static Map<String, Object> verdict(Blackbox.Verdict verdict) {
        Map<String, Object> json = Json.object("missed", verdict.missed(), "score", verdict.score());
        if (verdict.equivalent()) {
            json.put("equivalent", true);
        }
        return json;
    }
}
