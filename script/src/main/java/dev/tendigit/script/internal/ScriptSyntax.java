package dev.tendigit.script.internal;

import dev.tendigit.core.Setting;

/** Writes a setting as a script gives it: {@code printAs: "PAUSE"}. */
final class ScriptSyntax implements Setting.Syntax {
    static final ScriptSyntax SYNTAX = new ScriptSyntax();

    private ScriptSyntax() {}

    @Override
    public String write(Setting setting, String value) {
        String name = switch (setting) {
            case MODEL -> "calculator(id)";
            case PREFER -> "prefer";
            case PRINT_AS -> "printAs";
            case MAX_STEPS -> "calc.maxSteps";
            case MAX_PAUSES -> "calc.maxPauses";
            case FORCE -> "save(name, { force: true })";
        };
        return value.isEmpty() ? name : "{ " + name + ": \"" + value + "\" }";
    }
}
