package dev.tendigit.formats.spi.loader;

import dev.tendigit.core.Storage;
import dev.tendigit.core.spi.model.MachineModel;
import dev.tendigit.core.spi.program.Filing;
import dev.tendigit.core.spi.program.Listing;
import dev.tendigit.formats.internal.listing.OwnFormat;
import dev.tendigit.formats.spi.file.Choices;
import dev.tendigit.formats.spi.file.Source;

/** The {@link Loader}, as a calculator sees it. */
public final class LoaderFiling implements Filing {
    private final Choices choices;

    public LoaderFiling() {
        this(Choices.NONE);
    }

    /** Reads files as the user has chosen, whichever way they reach the calculator. */
    public LoaderFiling(Choices choices) {
        this.choices = choices;
    }

    @Override
    public Listing load(Storage storage, String name, MachineModel model) {
        return new Loader(storage).load(name, choices.with(model));
    }

    @Override
    public Listing parse(String text, MachineModel model) {
        return Loader.parse(Source.ofText("listing", text), choices.with(model));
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
