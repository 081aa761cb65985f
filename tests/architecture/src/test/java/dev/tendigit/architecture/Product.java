package dev.tendigit.architecture;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.lang.reflect.Modifier;
import java.nio.file.Path;
import java.util.List;

/** The classes that are shipped. A class's module is the word after {@code dev.tendigit}. */
final class Product {
    static final Path ROOT = Path.of(System.getProperty("tendigit.root", ""));

    static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(location -> !location.contains("/test-classes/"))
            .importPackages("dev.tendigit");

    private Product() {}

    /** The empty string for a class that is not ours. */
    static String moduleOf(JavaClass type) {
        String name = type.getPackageName();
        return name.startsWith("dev.tendigit.") ? name.split("\\.", -1)[2] : "";
    }

    /** The classes that users are offered. */
    static List<Class<?>> api() {
        return CLASSES.stream()
                .filter(type -> !type.getPackageName().matches(".*\\.(internal|spi)\\b.*"))
                .<Class<?>>map(JavaClass::reflect)
                .filter(Product::isVisible)
                .toList();
    }

    private static boolean isVisible(Class<?> type) {
        return type == null || (Modifier.isPublic(type.getModifiers()) && isVisible(type.getEnclosingClass()));
    }
}
