package dev.deuce.simulator;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.GeneralCodingRules.ACCESS_STANDARD_STREAMS;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.lang.syntax.elements.ClassesShould;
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

    private static ClassesShould nothingOutsideCliShould() {
        return noClasses().that().resideOutsideOfPackage(CLI).should();
    }
}
