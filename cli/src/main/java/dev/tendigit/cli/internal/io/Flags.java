package dev.tendigit.cli.internal.io;

import dev.tendigit.core.Setting;

/** Writes a setting as the command line takes it: {@code --print-as PAUSE}. */
public final class Flags implements Setting.Syntax {
    public static final Flags SYNTAX = new Flags();

    private Flags() {}

    @Override
    public String write(Setting setting, String value) {
        return ("--" + setting.hyphenated() + " " + value).strip();
    }
}
