package dev.tendigit.core;

import java.util.Locale;

/** Something that the user can set, and that a {@link Note} may propose. */
public enum Setting {
    /** The model that a program is for. */
    MODEL("forModel"),
    /** Whether to believe a listing's keycodes or its names. */
    PREFER("prefer"),
    /** The step that takes the place of a print step. */
    PRINT_AS("printAs"),
    /** The bound on steps. */
    MAX_STEPS("setMaxSteps"),
    /** The bound on pauses. */
    MAX_PAUSES("setMaxPauses"),
    /** Going ahead although something will be lost. */
    FORCE("force");

    private final String method;

    Setting(String method) {
        this.method = method;
    }

    /** How one front end writes the settings. */
    public interface Syntax {
        /** As the methods of the Java libraries. */
        Syntax JAVA = new Syntax() {
            @Override
            public String write(Setting setting, String value) {
                if (setting == PREFER && !value.isEmpty()) {
                    return value.equals("codes") ? "preferCodes()" : "preferKeys()";
                }
                return value.isEmpty() ? setting.method : setting.method + "(\"" + value + "\")";
            }
        };

        /** The setting with this value, or alone if the value is the empty string. */
        String write(Setting setting, String value);
    }

    /** Its name in lower case, with hyphens: {@code print-as}. */
    public String hyphenated() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
