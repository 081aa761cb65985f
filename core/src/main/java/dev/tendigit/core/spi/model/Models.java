package dev.tendigit.core.spi.model;

import dev.tendigit.core.InputException;
import dev.tendigit.core.Model;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The models that have registered themselves. */
public final class Models {
    private static final List<MachineModel> ALL = load();

    private Models() {}

    private static List<MachineModel> load() {
        List<MachineModel> models = new ArrayList<>();
        for (Model model : Model.all()) {
            models.add(of(model).isUsual() ? 0 : models.size(), of(model));
        }
        return List.copyOf(models);
    }

    /** All that is known of a model. */
    public static MachineModel of(Model model) {
        return (MachineModel) model;
    }

    /** The usual model comes first, so that it wins wherever the first that fits is taken. */
    public static List<MachineModel> all() {
        return ALL;
    }

    /** The model with this id or name, in any letter case, or null. */
    public static @Nullable MachineModel find(String name) {
        try {
            return named(name);
        } catch (InputException unknown) {
            return null;
        }
    }

    public static MachineModel named(String name) {
        return of(Model.named(name));
    }

    /** The model that a user gets without choosing one: that which says so, or else the first. */
    public static MachineModel usual() {
        return ALL.get(0);
    }

    /** The ids, as a choice in a message. */
    public static String ids() {
        return ALL.stream().map(MachineModel::id).collect(Collectors.joining(" or "));
    }
}
