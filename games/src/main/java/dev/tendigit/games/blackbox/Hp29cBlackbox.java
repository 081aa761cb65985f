package dev.tendigit.games.blackbox;

import dev.tendigit.core.Calculator;
import dev.tendigit.core.Decimal;
import dev.tendigit.core.InputException;
import dev.tendigit.core.spi.number.Packed;
import dev.tendigit.games.internal.GamePrograms;
import dev.tendigit.games.internal.SeededRandom;
import java.util.stream.IntStream;

/** The bundled HP-29C program, worked through its keys. It writes cells and ports alike as row.column. */
final class Hp29cBlackbox {
    private static final int SCORE = 10;

    private final Calculator calculator;

    Hp29cBlackbox(Calculator calculator) {
        if (!calculator.model().id().equals("hp29c")) {
            throw new InputException("Blackbox has a program for the HP-29C, but none for the "
                    + calculator.model().name());
        }
        this.calculator = calculator;
        GamePrograms.load("blackbox", calculator);
    }

    /** Has the program hide the balls, and reads them from R1 to R4 for the end of the game. */
    Board deal(Decimal seed) {
        GamePrograms.play(SeededRandom.keysOf(seed) + " GSB 0", calculator);
        return Board.of(
                Board.USUAL_SIZE,
                IntStream.rangeClosed(1, Board.USUAL_BALLS)
                        .mapToObj(n -> cell(calculator.register(n)))
                        .toList());
    }

    void store(Board board) {
        if (board.size() != Board.USUAL_SIZE || board.balls().size() != Board.USUAL_BALLS) {
            throw new InputException("the HP-29C's program plays 4 balls on a board of 8 by 8, and no other game");
        }
        for (int n = 1; n <= Board.USUAL_BALLS; n++) {
            calculator.press(keys(board.balls().get(n - 1)) + " STO " + n);
        }
        calculator.press("CLEAR S FIX 1 CLX");
    }

    Ray fire(Port port) {
        GamePrograms.play(keys(port.place(Board.USUAL_SIZE)) + " GSB 1", calculator);
        return new Ray(port, Port.at(cell(calculator.x()), Board.USUAL_SIZE));
    }

    int score() {
        return calculator.register(SCORE).toBigDecimal().intValueExact();
    }

    private static String keys(Cell cell) {
        return cell.row() + "." + cell.column();
    }

    private static Cell cell(Decimal number) {
        int tenths = (int) Packed.fixed(number.bits(), 1);
        return new Cell(tenths / 10, tenths % 10);
    }
}
