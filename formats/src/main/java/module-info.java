/** Every way of writing a program or a machine down. */
@SuppressWarnings("requires-automatic") // guessencoding has no descriptor.
module dev.tendigit.formats {
    requires transitive dev.tendigit.core;
    requires com.fasterxml.jackson.core;
    requires guessencoding;
    requires de.siegmar.fastcsv;
    requires org.jsoup;
    requires java.xml;
    requires static org.jspecify;

    exports dev.tendigit.formats;
    exports dev.tendigit.formats.spi.file;
    exports dev.tendigit.formats.spi.json;
    exports dev.tendigit.formats.spi.loader;
    exports dev.tendigit.formats.spi.peers;
    exports dev.tendigit.formats.spi.text;

    uses dev.tendigit.formats.spi.file.ListingDialect;
    uses dev.tendigit.formats.spi.loader.BundledPrograms;

    provides dev.tendigit.core.spi.program.ProgramCodec with
            dev.tendigit.formats.spi.loader.LoaderCodec;
}
