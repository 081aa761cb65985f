/** The HP-67. It is worked through the calculator of the core module. */
@SuppressWarnings("module") // The digits are its name, and no version.
module dev.tendigit.hp67 {
    requires transitive dev.tendigit.core;
    requires transitive dev.tendigit.formats;
    requires static org.jspecify;

    // The bundled listings lie beside their library.
    opens dev.tendigit.hp67.internal to
            dev.tendigit.formats;

    provides dev.tendigit.core.Model with
            dev.tendigit.hp67.internal.Hp67;
    provides dev.tendigit.formats.spi.loader.BundledPrograms with
            dev.tendigit.hp67.internal.Hp67Programs;
    provides dev.tendigit.formats.spi.file.ListingDialect with
            dev.tendigit.hp67.internal.Hp67Dialect;
}
