package dev.tendigit.games.blackbox;

import java.util.Optional;

/**
 * What became of a ray.
 *
 * @param exit where it came out, which for a reflection is where it went in; empty for a hit
 */
public record Ray(Port entry, Optional<Port> exit) {
    /** Whether it came out at another port. */
    public boolean isDetour() {
        return exit.isPresent() && !exit.get().equals(entry);
    }

    /** {@code H} for a hit, {@code R} for a reflection, or the port where it came out. */
    public String result() {
        return isDetour() ? exit.orElseThrow().toString() : exit.isPresent() ? "R" : "H";
    }

    /** One point for each port that it marks. */
    public int cost() {
        return isDetour() ? 2 : 1;
    }
}
