package dev.tendigit.architecture;

import static java.util.stream.Collectors.joining;

import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Says what a user's program can rely on, one fact to a line. A compatible change only adds lines. Run as a program with
 * a release on the class path, it prints that release's file.
 */
final class Signatures {
    /** The interfaces whose Javadoc says that only Tendigit implements them. They may gain methods. */
    private static final Set<String> NOT_FOR_USERS_TO_IMPLEMENT =
            Set.of("Calculator", "Debugger", "ExecutedStep", "Model", "Outcome", "Program");

    private static final String UNPROMISED = ".*\\.(internal|spi)\\..*";

    private Signatures() {}

    public static void main(String[] args) {
        of(Product.api()).forEach(System.out::println);
    }

    static List<String> of(List<Class<?>> types) {
        return lines(types).filter(line -> !line.matches(UNPROMISED)).toList();
    }

    /** The lines that promise nothing, since they name a type that may change. */
    static List<String> withUnpromisedTypes(List<Class<?>> types) {
        return lines(types).filter(line -> line.matches(UNPROMISED)).toList();
    }

    private static Stream<String> lines(List<Class<?>> types) {
        return types.stream()
                .flatMap(type -> Stream.concat(shape(type), members(type)).map(fact -> type.getName() + ": " + fact))
                .map(line -> line.replaceAll("\\b(java\\.lang|dev\\.tendigit)\\.", ""))
                .distinct()
                .sorted();
    }

    private static Stream<String> shape(Class<?> type) {
        Stream.Builder<String> facts = Stream.builder();
        facts.add(type.isInterface() ? "is an interface" : "is a class");
        Stream.concat(Stream.ofNullable(type.getGenericSuperclass()), Arrays.stream(type.getGenericInterfaces()))
                .filter(parent -> parent != Object.class)
                .forEach(parent -> facts.add("extends " + parent.getTypeName()));
        if (!Modifier.isFinal(type.getModifiers())
                && !type.isSealed()
                && !NOT_FOR_USERS_TO_IMPLEMENT.contains(type.getSimpleName())) {
            facts.add(Arrays.stream(type.getMethods())
                    .filter(method -> Modifier.isAbstract(method.getModifiers()))
                    .map(method -> method.getName() + parameters(method))
                    .sorted()
                    .collect(joining(", ", "can be extended by writing [", "]")));
        }
        return facts.build();
    }

    /** What is inherited from a type of ours counts too, so that a method may move up. */
    private static Stream<String> members(Class<?> type) {
        return Stream.<Member[]>of(type.getConstructors(), type.getFields(), type.getMethods())
                .flatMap(Arrays::stream)
                .filter(member -> !member.isSynthetic())
                .filter(member -> member.getDeclaringClass().getName().startsWith("dev.tendigit."))
                .map(Signatures::describe)
                .filter(text -> !text.matches("(boolean equals\\(.*Object|int hashCode\\(|.*String toString\\()\\)"));
    }

    private static String describe(Member member) {
        String scope = Modifier.isStatic(member.getModifiers()) ? "static " : "";
        if (member instanceof Field field) {
            return scope + field.getGenericType().getTypeName() + " " + field.getName();
        }
        if (member instanceof Method method) {
            return scope + method.getGenericReturnType().getTypeName() + " " + method.getName() + call(method);
        }
        return "new" + call((Constructor<?>) member);
    }

    private static String call(Executable code) {
        String thrown = names(code.getGenericExceptionTypes());
        return parameters(code) + (thrown.isEmpty() ? "" : " throws " + thrown);
    }

    private static String parameters(Executable code) {
        String names = names(code.getGenericParameterTypes());
        return "(" + (code.isVarArgs() ? names.replaceFirst("\\[]$", "...") : names) + ")";
    }

    private static String names(Type[] types) {
        return Arrays.stream(types).map(Type::getTypeName).collect(joining(", "));
    }
}
