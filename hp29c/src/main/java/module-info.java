/** The HP-29C. It is worked through the calculator of the core module. */
module dev.tendigit.hp29c {
    requires transitive dev.tendigit.core;
    requires transitive dev.tendigit.formats;
    requires static org.jspecify;

    // The bundled listings lie beside their library.
    opens dev.tendigit.hp29c.internal to
            dev.tendigit.formats;

    provides dev.tendigit.core.Model with
            dev.tendigit.hp29c.internal.Hp29c;
    provides dev.tendigit.formats.spi.loader.BundledPrograms with
            dev.tendigit.hp29c.internal.Hp29cPrograms;
    provides dev.tendigit.formats.spi.file.ListingDialect with
            dev.tendigit.hp29c.internal.Hp29cDialect;
}
