package dev.tendigit.core.spi.machine;

import dev.tendigit.core.InputException;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The models that have registered themselves. */
public final class Models {
    private static final List<MachineModel> ALL = load();

    private Models() {}

    private static List<MachineModel> load() {
        Map<String, MachineModel> byId = new TreeMap<>();
        for (MachineModel model : ServiceLoader.load(MachineModel.class, Models.class.getClassLoader())) {
            byId.put(model.id(), model);
        }
        return List.copyOf(byId.values());
    }

    public static List<MachineModel> all() {
        return ALL;
    }

    /** The model with this id or name, in any letter case, or null. */
    public static @Nullable MachineModel find(String name) {
        for (MachineModel model : ALL) {
            if (model.id().equalsIgnoreCase(name.replace("-", "").replace(" ", ""))) {
                return model;
            }
        }
        return null;
    }

    public static MachineModel named(String name) {
        MachineModel model = find(name);
        if (model == null) {
            throw new InputException("unknown model " + InputException.quote(name) + ": choose " + ids());
        }
        return model;
    }

    /** The ids, as a choice in a message. */
    public static String ids() {
        return ALL.stream().map(MachineModel::id).collect(Collectors.joining(" or "));
    }
}
