package dev.tendigit.hp65.internal;

import dev.tendigit.core.spi.model.MachineModel;
import dev.tendigit.formats.spi.file.ForeignSteps;
import dev.tendigit.formats.spi.file.Format;
import dev.tendigit.formats.spi.file.ListingDialect;
import dev.tendigit.formats.spi.peers.Panamatik;
import dev.tendigit.formats.spi.peers.TeoCalc;
import dev.tendigit.hp65.internal.files.CuVee;
import dev.tendigit.hp65.internal.files.OctalDump;
import dev.tendigit.hp65.internal.files.RawCard;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The HP-67, whose programs are often published under the HP-65's name. */
public final class Hp65Dialect implements ListingDialect {
    private static final String HP67_CODE = "is HP-67 code, which the HP-65 does not run";
    private static final String HP55 = "(?i)GTO ?-\\d\\d|-0\\d|-\\d\\d GTO.*";
    private static final String HP55_CODE = "is HP-55 code, and that calculator is not emulated";
    private static final String LABEL = "(?:[fg] |\\*)?LBL ?";
    private static final Pattern HP67 = Pattern.compile(
            "(?i)(?:STO|RCL|ST) ?[-+*/x×÷]? ?(?:0|[A-E]|\\(?i\\)?)|h (?:\\S+|(?:[SC]F|F\\?) \\d|(?:STO?|RCL?) I)|(?:[fg] )?(?:P ?(?:<>|⇄) ?S|ST ?I|RC ?I|GSB ?[A-E]|[SC]F ?[03]|F\\? ?\\d|F\\d\\?|[DI]SZ ?\\(i\\)|x ?(?:<>|⇄) ?I|-x-|RND|%CH|W/DATA)|3[34] 00");

    private final MachineModel model = MachineModel.named("hp65");

    @Override
    public MachineModel model() {
        return model;
    }

    @Override
    public boolean isFirstChoice() {
        return true;
    }

    @Override
    public List<Format> formats() {
        // The files have a line for R0, which the HP-65 lacks.
        List<Integer> registers = IntStream.range(0, 10).boxed().toList();
        String names = "RDN=RDOWN,LASTx=LSTX,";
        return List.of(
                new RawCard(model),
                new CuVee(model),
                new TeoCalc(model, registers, OctalDump.MARKERS),
                new Panamatik(
                        model,
                        new Panamatik.Particulars(
                                List.of("HP65"),
                                List.of(".hp65"),
                                registers,
                                names,
                                "(STO|RCL) \\d",
                                "reads only a line's first word, and so takes STO 1 for STO and RCL 1 for RCL",
                                "")),
                new OctalDump(model));
    }

    @Override
    public boolean hasLinesOfSeveralSteps() {
        return true;
    }

    @Override
    public @Nullable String foreign(String row) {
        if (row.matches("(?i)(?:STO|RCL) 00")) {
            return ForeignSteps.HP41;
        }
        return HP67.matcher(row).matches() ? HP67_CODE : row.matches(HP55) ? HP55_CODE : null;
    }

    /** The HP-55 shows where a jump leads as "-07". Only the HP-67 has both "LBL A" and "LBL b". */
    @Override
    public @Nullable String foreign(String row, List<String> rows) {
        if (row.matches(HP55)) {
            return HP55_CODE;
        }

        return row.matches(LABEL + "[a-e]") && rows.stream().anyMatch(other -> other.matches(LABEL + "[A-E]"))
                ? HP67_CODE
                : ForeignSteps.among(row, rows);
    }
}
