package dev.tendigit.hp67.internal;

import dev.tendigit.core.spi.model.MachineModel;
import dev.tendigit.formats.spi.file.Format;
import dev.tendigit.formats.spi.file.ListingDialect;
import dev.tendigit.hp67.internal.files.X11Card;
import java.util.List;

/** The HP-67's files. */
public final class Hp67Dialect implements ListingDialect {
    private final MachineModel model = MachineModel.named("hp67");

    @Override
    public MachineModel model() {
        return model;
    }

    @Override
    public boolean readsUnnamedPages() {
        return false;
    }

    @Override
    public List<Format> formats() {
        return List.of(new X11Card(model));
    }
}
