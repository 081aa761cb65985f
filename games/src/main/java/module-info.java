/** Mastermind and Blackbox: rules, solvers, and the calculator programs that play them. */
@SuppressWarnings("module") // The front ends are built later.
module dev.tendigit.games {
    requires transitive dev.tendigit.core;
    requires transitive dev.tendigit.formats;
    requires static org.jspecify;

    exports dev.tendigit.games;
    exports dev.tendigit.games.blackbox;
    exports dev.tendigit.games.mastermind;
    exports dev.tendigit.games.spi to
            dev.tendigit.features,
            dev.tendigit.script,
            dev.tendigit.cli;

    // The bundled listings lie beside their library.
    opens dev.tendigit.games.internal to
            dev.tendigit.formats;

    provides dev.tendigit.formats.spi.loader.BundledPrograms with
            dev.tendigit.games.internal.GamePrograms;
}
