/** What reasons about programs. */
@SuppressWarnings("module") // The front ends are built later.
module dev.tendigit.workshop {
    requires transitive dev.tendigit.core;
    requires transitive dev.tendigit.formats;
    requires static org.jspecify;

    exports dev.tendigit.workshop;
    exports dev.tendigit.workshop.chart;
    exports dev.tendigit.workshop.check;
    exports dev.tendigit.workshop.compare;
    exports dev.tendigit.workshop.coverage;
    exports dev.tendigit.workshop.plot;
    exports dev.tendigit.workshop.spi to
            dev.tendigit.session,
            dev.tendigit.features,
            dev.tendigit.script,
            dev.tendigit.cli;
    exports dev.tendigit.workshop.shrink;
    exports dev.tendigit.workshop.sweep;
    exports dev.tendigit.workshop.translate;
}
