package dev.tendigit.hp65.internal.files;

import dev.tendigit.core.InputException;
import dev.tendigit.core.Remedy;
import dev.tendigit.core.Setting;
import dev.tendigit.core.spi.model.MachineModel;
import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.formats.spi.file.Format;
import dev.tendigit.formats.spi.file.InputFile;
import dev.tendigit.formats.spi.file.ReadOptions;
import dev.tendigit.formats.spi.peers.NamedSteps;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Program memory dumped as {@code index: decimal =octal}, amid prose. An empty cell has no octal. */
public final class OctalDump implements Format.Reader {
    /** The top-of-memory marker and the two pointers circulate with the steps, and a dump may show them. */
    public static final List<Integer> MARKERS = List.of(63, 61, 57);

    private static final Pattern CELL = Pattern.compile(
            "(?<![\\w.])(\\d{1,3}):[ \\t]*+(?:(\\d{1,3})[ \\t]*+=[ \\t]*+(\\d{1,3})\\b|0{1,3}+(?![ \\t]*+=)(?=\\s|$))");
    /** What is left of a cell that has a slip, as in "004: 3" or "=036". */
    private static final Pattern REMAINS =
            Pattern.compile("^\\s*+\\d{2,3}+(?::|\\s*$)|\\d:\\s*+\\d++\\s*+(?:=|$)|=\\s*+0\\d\\d|\\d\\d\\d:");

    /** A line of the dump starts with an index or holds an octal code. "May 2019:" and "10:30" are prose. */
    private static final Pattern IN_DUMP = Pattern.compile(
            "^\\s*+(?!\\d\\d?:\\d\\d\\b(?!\\s*=))\\w?\\d{1,3}+(?::|\\s*$)|\\d\\s*+=\\s*+0\\d\\d\\b|\\b0\\d\\d:");

    /** One cell of memory. */
    private record Cell(int line, int index, int code) {}

    private final MachineModel model;

    public OctalDump(MachineModel model) {
        this.model = model;
    }

    @Override
    public String name() {
        return "octal";
    }

    @Override
    public boolean recognises(InputFile source) {
        return source.text().indexOf('=') >= 0
                && source.lines().stream()
                        .map(line -> CELL.matcher(line.strip()))
                        .anyMatch(cell -> cell.lookingAt() && cell.group(3) != null);
    }

    @Override
    public boolean mayHoldSeveral() {
        return true;
    }

    @Override
    public Listing read(InputFile source, ReadOptions options) {
        List<List<Cell>> dumps = new ArrayList<>();
        for (Cell cell : cells(source, options)) {
            List<Cell> dump = dumps.isEmpty() ? null : dumps.get(dumps.size() - 1);
            if (dump == null
                    || (cell.index() <= dump.get(0).index()
                            && cell.line() > dump.get(dump.size() - 1).line() + 1)) {
                dumps.add(new ArrayList<>());
            }
            dumps.get(dumps.size() - 1).add(cell);
        }
        List<Cell> dump = dumps.get(source.choose(
                dumps.size(),
                index -> new InputFile.Entry(
                        dumps.get(index).get(0).line(),
                        dumps.get(index).get(dumps.get(index).size() - 1).line(),
                        "")));
        // A dump in columns is numbered downward.
        dump.sort(Comparator.comparingInt(Cell::index));
        NamedSteps steps = new NamedSteps(model, source, options);
        int last = -1;
        for (Cell cell : dump) {
            if (last < 0 ? cell.index() > 2 : cell.index() != last + 1) {
                source.report()
                        .fault(
                                cell.line(),
                                "a gap in the step numbers: "
                                        + (last < 0
                                                ? "the listing starts at " + cell.index()
                                                : cell.index() + " follows " + last));
            }
            steps.addCode(cell.line(), cell.code(), last < 0 ? MARKERS : MARKERS.subList(1, MARKERS.size()));
            last = cell.index();
        }
        return steps.listing().trimmed();
    }

    private static List<Cell> cells(InputFile source, ReadOptions options) {
        List<Cell> cells = new ArrayList<>();
        for (int line = 1; line <= source.lines().size(); line++) {
            String text = source.lines().get(line - 1);
            if (!IN_DUMP.matcher(text).find()) {
                continue;
            }
            Matcher cell = CELL.matcher(text);
            while (cell.find() && cells.size() < 10_000) {
                int code = cell.group(2) == null ? 0 : Integer.parseInt(cell.group(2));
                if (cell.group(3) != null
                        && options.prefer() != ReadOptions.Column.CODES
                        && Integer.parseInt(Integer.toOctalString(code)) != Integer.parseInt(cell.group(3))) {
                    source.report()
                            .fault(
                                    line,
                                    "decimal " + code + " and octal " + cell.group(3) + " disagree",
                                    Remedy.of("; ", Setting.PREFER, " takes the decimal", "codes"));
                }
                cells.add(new Cell(line, Integer.parseInt(cell.group(1)), code));
            }
            if (REMAINS.matcher(cell.replaceAll(" ")).find()) {
                source.report()
                        .fault(
                                line,
                                "a step is written index: decimal =octal, unlike "
                                        + InputException.quote(text.strip()));
            }
        }
        return cells;
    }
}
