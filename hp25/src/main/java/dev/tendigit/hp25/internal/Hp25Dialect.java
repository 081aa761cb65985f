package dev.tendigit.hp25.internal;

import dev.tendigit.core.spi.model.MachineModel;
import dev.tendigit.formats.spi.file.ForeignSteps;
import dev.tendigit.formats.spi.file.Format;
import dev.tendigit.formats.spi.file.ListingDialect;
import dev.tendigit.formats.spi.peers.Panamatik;
import dev.tendigit.formats.spi.peers.X11Calc;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** How the HP-25's programs are published, and other emulators' files for it. */
public final class Hp25Dialect implements ListingDialect {
    private static final Map<String, String> SPELLINGS =
            Map.of("add", "+", "subtract", "-", "multiply", "*", "divide", "/", "π (pi)", "PI", "ge+", "NOP2");

    private final MachineModel model = MachineModel.named("hp25");

    @Override
    public MachineModel model() {
        return model;
    }

    @Override
    public List<String> compatibleModels() {
        return List.of("hp25c");
    }

    @Override
    public List<Format> formats() {
        String names = "RDN=ROLL,LASTx=LastX,CLEAR STK=CLSTK,NOP2=gE+,";
        return List.of(
                new X11Calc(new Hp25Memory(model)),
                new Panamatik(
                        model,
                        new Panamatik.Particulars(
                                List.of("HP25"), List.of(".hp25"), model.registers(), names, "", "", "")));
    }

    /** "GTO 7" is GTO 07. */
    @Override
    public List<String> readings(String name) {
        int legend = name.startsWith("f ") || name.startsWith("g ") ? 2 : 0;
        String usual = SPELLINGS.get(name.substring(legend).toLowerCase(Locale.ROOT));
        if (usual != null) {
            return List.of(name.substring(0, legend) + usual);
        }
        return name.regionMatches(true, 0, "GTO", 0, 3)
                ? List.of(name.replaceFirst("^(?i)GTO ?(\\d)$", "GTO 0$1"))
                : List.of(name);
    }

    /** The HP-33 has the HP-25's steps, and subroutines besides. */
    @Override
    public @Nullable String foreign(String row) {
        return row.matches("(?i)GSB ?\\d\\d") ? ForeignSteps.HP33 : null;
    }

    @Override
    public @Nullable String foreign(String row, List<String> rows) {
        return row.regionMatches(true, 0, "GTO", 0, 3) && ForeignSteps.hasHp33Step(rows)
                ? ForeignSteps.among(row, rows)
                : null;
    }
}
