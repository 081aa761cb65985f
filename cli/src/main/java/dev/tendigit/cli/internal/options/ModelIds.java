package dev.tendigit.cli.internal.options;

import dev.tendigit.core.Model;
import java.util.Iterator;

/** The registered models, for an option's help and completion. */
public final class ModelIds implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
        return Model.all().stream().map(Model::id).iterator();
    }
}
