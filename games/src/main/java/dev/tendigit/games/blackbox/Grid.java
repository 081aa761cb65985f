package dev.tendigit.games.blackbox;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** The box as a flat array with a margin, where rays are traced. Cells and ports are small integers here. */
final class Grid {
    /** What {@link #trace} gives for a hit, in place of the exit's index. */
    static final int HIT = -1;

    final int size;
    final List<Port> ports = new ArrayList<>();

    private final int width;
    private final boolean[] balls;
    private final int[] portAt;
    private final int[] placeOf;

    Grid(int size) {
        this.size = size;
        width = size + 2;
        balls = new boolean[width * width];
        portAt = new int[width * width];
        placeOf = new int[4 * size];
        Arrays.fill(portAt, -1);
        for (Port.Side side : Port.Side.values()) {
            for (int number = 1; number <= size; number++) {
                Port port = new Port(side, number);
                placeOf[ports.size()] = place(port.place(size));
                portAt[place(port.place(size))] = ports.size();
                ports.add(port);
            }
        }
    }

    int place(Cell cell) {
        return cell.row() * width + cell.column();
    }

    /** The place of the nth cell in reading order, from 0. */
    int placeOfCell(int n) {
        return (n / size + 1) * width + n % size + 1;
    }

    Cell cell(int place) {
        return new Cell(place / width, place % width);
    }

    int index(Port port) {
        return port.side().ordinal() * size + port.number() - 1;
    }

    int places() {
        return balls.length;
    }

    boolean has(int place) {
        return balls[place];
    }

    void set(int place, boolean ball) {
        balls[place] = ball;
    }

    /** The port at which a ray comes out, or {@link #HIT}. Each place that it enters goes to the path, if there is one. */
    int trace(int port, @Nullable IntConsumer path) {
        int place = placeOf[port];
        int ahead = switch (ports.get(port).side()) {
            case N -> width;
            case E -> -1;
            case S -> -width;
            case W -> 1;
        };
        int aside = Math.abs(ahead) == 1 ? width : 1;
        do {
            if (balls[place + ahead]) {
                if (path != null) {
                    path.accept(place + ahead);
                }
                return HIT;
            }
            boolean onOneSide = balls[place + ahead + aside];
            if (onOneSide || balls[place + ahead - aside]) {
                int away = onOneSide ? -aside : aside;
                aside = ahead;
                ahead = away;
            } else {
                place += ahead;
                if (path != null) {
                    path.accept(place);
                }
            }
        } while (portAt[place] < 0);
        return portAt[place];
    }
}
