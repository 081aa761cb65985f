package dev.tendigit.hp25.internal;

import dev.tendigit.core.spi.model.MachineModel;
import dev.tendigit.formats.spi.file.ForeignSteps;
import dev.tendigit.formats.spi.file.Format;
import dev.tendigit.formats.spi.file.ListingDialect;
import dev.tendigit.formats.spi.peers.Panamatik;
import dev.tendigit.formats.spi.peers.X11Calc;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How the HP-25's programs are published, and other emulators' files for it. */
public final class Hp25Dialect implements ListingDialect {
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
        if (name.equalsIgnoreCase("gE+")) {
            return List.of("NOP2");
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
}
