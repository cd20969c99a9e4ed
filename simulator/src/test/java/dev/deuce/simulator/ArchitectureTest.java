package dev.deuce.simulator;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.GeneralCodingRules.ACCESS_STANDARD_STREAMS;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.lang.syntax.elements.ClassesShould;
import java.io.IOException;
import java.nio.file.Files;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final String CORE = "dev.deuce.core..";
    private static final String CODINGS = "dev.deuce.codings..";
    private static final String CLI = "dev.deuce.simulator.cli..";
    private static final JavaClasses MAIN = new ClassFileImporter()
            .withImportOption(location -> !location.contains("/test-classes/"))
            .importPackages("dev.deuce");

    @Test
    void coreUsesOnlyTheJdk() {
        classes()
                .that()
                .resideInAPackage(CORE)
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(CORE, "java..", "org.jspecify..")
                .check(MAIN);
    }

    @Test
    void codingsUseOnlyCoreAndTheJdk() {
        classes()
                .that()
                .resideInAPackage(CODINGS)
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(CODINGS, CORE, "java..", "org.jspecify..")
                .check(MAIN);
    }

    @Test
    void packagesFormNoCycle() {
        slices().matching("dev.deuce.(**)").should().beFreeOfCycles().check(MAIN);
    }

    @Test
    void nothingDependsOnTheCommandLineOrTheBenchmarks() {
        nothingOutsideCliShould()
                .dependOnClassesThat()
                .resideInAnyPackage(CLI, "picocli..", "dev.deuce.bench..")
                .check(MAIN);
    }

    @Test
    void onlyTheCommandLineTouchesTheStandardStreams() {
        noClasses()
                .that()
                .resideOutsideOfPackage(CLI)
                .should(ACCESS_STANDARD_STREAMS)
                .check(MAIN);
        nothingOutsideCliShould().accessField(System.class, "in").check(MAIN);
    }

    @Test
    void onlyTheCommandLineExits() {
        nothingOutsideCliShould()
                .callMethod(System.class, "exit", int.class)
                .orShould()
                .callMethod(Runtime.class, "exit", int.class)
                .orShould()
                .callMethod(Runtime.class, "halt", int.class)
                .check(MAIN);
    }

    /** Does the work of javac's "exports" warning, which cannot be told to leave the nullness annotations alone. */
    @Test
    void theApiShowsOnlyTypesThatItsCallersCanUse() throws IOException {
        Set<String> exported = new HashSet<>();
        for (String module : List.of("core", "core/heaps", "codings", "codings/storage", "simulator")) {
            String descriptor = Files.readString(Jvm.ROOT.resolve(module + "/src/main/java/module-info.java"));
            Pattern.compile("exports ([\\w.]+);")
                    .matcher(descriptor)
                    .results()
                    .forEach(found -> exported.add(found.group(1)));
        }
        Predicate<JavaClass> api = type -> exported.contains(type.getPackageName()) && isVisible(type);
        Set<String> leaks = new TreeSet<>();
        for (JavaClass type : MAIN.stream().filter(api).toList()) {
            Stream<JavaClass> inMembers = type.getMembers().stream()
                    .filter(member -> isVisible(member.getModifiers()))
                    .flatMap(member -> member.getAllInvolvedRawTypes().stream());
            Stream.of(inMembers, type.getRawInterfaces().stream(), type.getRawSuperclass().stream())
                    .flatMap(types -> types)
                    .map(JavaClass::getBaseComponentType)
                    .filter(used -> !used.isPrimitive() && !used.getName().startsWith("java.") && !api.test(used))
                    .forEach(used -> leaks.add(type.getName() + " shows " + used.getName()));
        }
        assertThat(exported).contains("dev.deuce.core.channel", "dev.deuce.simulator.results");
        assertThat(leaks).isEmpty();
    }

    private static boolean isVisible(JavaClass type) {
        return isVisible(type.getModifiers())
                && type.getEnclosingClass().map(ArchitectureTest::isVisible).orElse(true);
    }

    private static boolean isVisible(Set<JavaModifier> modifiers) {
        return modifiers.contains(JavaModifier.PUBLIC) || modifiers.contains(JavaModifier.PROTECTED);
    }

    private static ClassesShould nothingOutsideCliShould() {
        return noClasses().that().resideOutsideOfPackage(CLI).should();
    }

    @Test
    void noTwoClassesShareAName() {
        assertThat(MAIN.stream()
                        .filter(JavaClass::isTopLevelClass)
                        .map(JavaClass::getSimpleName)
                        .filter(name -> !name.endsWith("-info")))
                .doesNotHaveDuplicates();
    }
}
