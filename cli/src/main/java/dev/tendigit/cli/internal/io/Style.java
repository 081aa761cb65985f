package dev.tendigit.cli.internal.io;

/** The colours of a terminal. */
public enum Style {
    BOLD("1"),
    DIM("2"),
    REVERSE("7"),
    RED("31"),
    GREEN("32"),
    GOLD("33"),
    BLUE("94"),
    LED("1;91;40");

    final String code;

    Style(String code) {
        this.code = code;
    }
}
