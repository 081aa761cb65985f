package dev.tendigit.hp65.internal;

import dev.tendigit.core.spi.model.MachineModel;
import dev.tendigit.formats.spi.file.Format;
import dev.tendigit.formats.spi.file.ListingDialect;
import dev.tendigit.formats.spi.peers.Panamatik;
import dev.tendigit.hp65.internal.files.CuVee;
import dev.tendigit.hp65.internal.files.OctalDump;
import dev.tendigit.hp65.internal.files.RawCard;
import dev.tendigit.hp65.internal.files.Teenix;
import dev.tendigit.hp65.internal.files.TeoCalc;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The HP-67, whose programs are often published under the HP-65's name. */
public final class Hp65Dialect implements ListingDialect {
    private static final Pattern HP67 = Pattern.compile(
            "(?i)(?:STO|RCL|ST) ?[-+*/x×÷]? ?(?:0|00|[A-E]|\\(?i\\)?)|h .+|(?:[fg] )?(?:P ?(?:<>|⇄) ?S|ST ?I|RC ?I|GSB ?[A-E]|[SC]F ?[03]|F\\? ?\\d)|3[34] 00");

    private final MachineModel model = MachineModel.named("hp65");

    @Override
    public MachineModel model() {
        return model;
    }

    @Override
    public List<Format> formats() {
        String names = "RDN=RDOWN,LASTx=LSTX,";
        return List.of(
                new Teenix(),
                new RawCard(model),
                new CuVee(model),
                new TeoCalc(model),
                new Panamatik(
                        model,
                        new Panamatik.Particulars(
                                List.of("HP65"),
                                List.of(".hp65"),
                                10,
                                names,
                                "(STO|RCL) \\d",
                                "reads only a line's first word, and so takes STO 1 for STO and RCL 1 for RCL")),
                new OctalDump(model));
    }

    @Override
    public boolean hasLinesOfSeveralSteps() {
        return true;
    }

    @Override
    public @Nullable String foreign(String row) {
        return HP67.matcher(row).matches() ? "is HP-67 code, which the HP-65 does not run" : null;
    }
}
