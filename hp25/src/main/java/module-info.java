/** The HP-25. It is worked through the calculator of the core module. */
@SuppressWarnings("module") // The digits are its name, and no version.
module dev.tendigit.hp25 {
    requires transitive dev.tendigit.core;
    requires transitive dev.tendigit.formats;
    requires static org.jspecify;

    // The bundled listings lie beside their library.
    opens dev.tendigit.hp25.internal to
            dev.tendigit.formats;

    provides dev.tendigit.formats.spi.loader.BundledPrograms with
            dev.tendigit.hp25.internal.Hp25Programs;
    provides dev.tendigit.core.Model with
            dev.tendigit.hp25.internal.Hp25;
    provides dev.tendigit.formats.spi.file.ListingDialect with
            dev.tendigit.hp25.internal.Hp25Dialect;
}
