package dev.tendigit.features.spi.recordings;

import static java.util.Objects.requireNonNull;

import dev.tendigit.core.Calculator;
import dev.tendigit.games.blackbox.Blackbox;
import dev.tendigit.games.blackbox.Board;
import dev.tendigit.games.blackbox.Port;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;

/** A board with Emacs's answer at every port. The rules must give them all, and the HP-29C those of a four-ball board. */
final class BlackboxCase implements RecordedCase {
    private final Calculator calculator = Calculator.of("hp29c");
    private final List<Port> ports;

    BlackboxCase(String header) {
        ports = Arrays.stream(header.split("\t", -1)).skip(1).map(Port::parse).toList();
    }

    @Override
    public Optional<String> replay(String line) {
        List<String> row = RecordedCase.columns(line, ports.size() + 1);
        Board board = Board.parse(Board.USUAL_SIZE, row.get(0));
        Optional<String> difference =
                compare("the rules at ", row, port -> board.fire(port).result());
        if (difference.isPresent() || board.balls().size() != Board.USUAL_BALLS) {
            return difference;
        }
        // A game does not fire at a marked port, so the far end of each detour needs a game of its own.
        Map<Port, String> results = new HashMap<>();
        while (results.size() < Set.copyOf(ports).size()) {
            Blackbox game = Blackbox.on(calculator, board);
            for (Port port : ports) {
                if (game.rays().stream().noneMatch(ray -> ray.exit().equals(Optional.of(port)))) {
                    results.computeIfAbsent(port, unfired -> game.fire(unfired).result());
                }
            }
        }
        return compare("the HP-29C at ", row, port -> requireNonNull(results.get(port)));
    }

    private Optional<String> compare(String who, List<String> row, Function<Port, String> result) {
        return IntStream.range(0, ports.size())
                .boxed()
                .flatMap(i ->
                        RecordedCase.compare(who + ports.get(i), row.get(i + 1), result.apply(ports.get(i))).stream())
                .findFirst();
    }
}
