package dev.tendigit.formats.spi.loader;

import dev.tendigit.core.Storage;
import dev.tendigit.core.spi.model.MachineModel;
import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.core.spi.program.ProgramCodec;
import dev.tendigit.formats.internal.listing.OwnFormat;
import dev.tendigit.formats.spi.file.InputFile;
import dev.tendigit.formats.spi.file.ReadOptions;

/** The {@link Loader}, as a calculator sees it. */
public final class LoaderCodec implements ProgramCodec {
    private final ReadOptions choices;

    public LoaderCodec() {
        this(ReadOptions.NONE);
    }

    /** Reads files as the user has chosen, whichever way they reach the calculator. */
    public LoaderCodec(ReadOptions choices) {
        this.choices = choices;
    }

    @Override
    public Listing load(Storage storage, String name, MachineModel model) {
        return new Loader(storage).load(name, choices.with(model));
    }

    @Override
    public Listing parse(String text, MachineModel model) {
        return Loader.parse(InputFile.ofText("listing", text), choices.with(model));
    }

    @Override
    public boolean isOneSide(String name, MachineModel model) {
        return Formats.writerFor(name, model).isOneSideOfACard();
    }

    @Override
    public void writeCard(Storage storage, String name, Listing memory) {
        new Loader(storage).writeCard(name, memory);
    }

    @Override
    public String text(Listing listing) {
        return new OwnFormat().text(listing);
    }
}
