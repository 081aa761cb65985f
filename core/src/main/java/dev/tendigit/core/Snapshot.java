package dev.tendigit.core;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * A whole machine at one moment, down to a half-typed number. Immutable, and equal for equal machines.
 *
 * @param model the model that it was taken from
 * @param fields the parts of its state, under the names that a state file gives them
 */
public record Snapshot(Model model, Map<String, Object> fields) {
    public Snapshot {
        fields = Collections.unmodifiableMap(new LinkedHashMap<>(fields));
    }
}
