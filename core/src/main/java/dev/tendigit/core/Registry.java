package dev.tendigit.core;

import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** The models that have registered themselves. */
final class Registry {
    static final List<Model> MODELS = load();

    private Registry() {}

    private static List<Model> load() {
        Map<String, Model> byId = new TreeMap<>();
        for (Model model : ServiceLoader.load(Model.class, Registry.class.getClassLoader())) {
            byId.put(model.id(), model);
        }
        return List.copyOf(byId.values());
    }

    static Model named(String name) {
        for (Model model : MODELS) {
            if (model.id().equalsIgnoreCase(name.replace("-", "").replace(" ", ""))) {
                return model;
            }
        }
        throw new InputException("unknown model " + InputException.quote(name) + ": choose "
                + MODELS.stream().map(Model::id).collect(Collectors.joining(" or ")));
    }
}
