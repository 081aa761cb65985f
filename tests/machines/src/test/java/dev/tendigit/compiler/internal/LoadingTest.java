package dev.tendigit.compiler.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tendigit.core.Calculator;
import dev.tendigit.core.Model;
import dev.tendigit.formats.spi.loader.Loader;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.objectweb.asm.ClassWriter;

/** One model on a class path of its own, with nothing forced. */
final class LoadingTest {
    private static final String COUNT = ":prgm LBL 0 STO 0 CLX LBL 1 1 + DSZ GTO 1 RTN :run ";

    private static final class Installation extends URLClassLoader {
        Installation(Class<?>... more) {
            super(new URL[0], getPlatformClassLoader());
            List<Class<?>> parts = new ArrayList<>(List.of(more));
            parts.addAll(List.of(Model.class, Loader.class, Model.named("hp29c").getClass()));
            parts.forEach(
                    part -> addURL(part.getProtectionDomain().getCodeSource().getLocation()));
        }

        String press(String keys) throws ReflectiveOperationException {
            Class<?> type = loadClass(Calculator.class.getName());
            Object calculator = type.getMethod("of", String.class).invoke(null, "hp29c");
            return type.getMethod("press", String.class)
                    .invoke(calculator, keys)
                    .toString();
        }

        boolean hasLoaded(Class<?> type) {
            return findLoadedClass(type.getName()) != null;
        }
    }

    @Test
    void asmIsLoadedOnlyOnceAProgramIsHot() throws Exception {
        try (Installation installed = new Installation(BytecodeCompiler.class, ClassWriter.class)) {
            assertThat(installed.press(COUNT + "30000 GSB 0")).isEqualTo("30000.00");
            assertThat(installed.hasLoaded(BytecodeCompiler.class)).isFalse();
            assertThat(installed.hasLoaded(ClassWriter.class)).isFalse();

            assertThat(installed.press(COUNT + "30000 GSB 0")).isEqualTo("30000.00");
            assertThat(installed.hasLoaded(CompiledProgram.class)).isTrue();
            assertThat(installed.hasLoaded(ClassWriter.class)).isTrue();
        }
    }

    @Test
    void withoutTheCompilerAHotProgramIsInterpreted() throws Exception {
        try (Installation installed = new Installation()) {
            assertThat(installed.press(COUNT + "60000 GSB 0")).isEqualTo("60000.00");
        }
    }
}
