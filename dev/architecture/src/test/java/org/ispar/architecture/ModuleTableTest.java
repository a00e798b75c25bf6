package org.ispar.architecture;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackages;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The table of modules in docs/architecture.md. */
class ModuleTableTest {
    private static final Map<String, List<String>> USES =
            Map.ofEntries(
                    Map.entry("core", List.of()),
                    Map.entry("protocol", List.of("core")),
                    Map.entry("dat", List.of("core")),
                    Map.entry("world", List.of("protocol", "dat")),
                    Map.entry("capture", List.of("world")),
                    Map.entry("practice", List.of("protocol", "dat")),
                    Map.entry("client", List.of("capture")),
                    Map.entry("macro", List.of("client")),
                    Map.entry("commands", List.of("macro")),
                    Map.entry("testkit", List.of("client", "practice")),
                    Map.entry("window", List.of("commands")),
                    Map.entry("cli", List.of("window", "practice")));

    /** A module of its own, whose package lies within that of the server. */
    private static final String ASSETS = packagesOf("practice.assets");

    static Set<String> modules() {
        return USES.keySet();
    }

    @ParameterizedTest
    @MethodSource("modules")
    void aModuleUsesOnlyWhatItsRowNamesAndWhatThoseUse(String module) {
        var allowed = reach(module).map(ModuleTableTest::packagesOf).toArray(String[]::new);

        noClasses()
                .that()
                .resideInAPackage(packagesOf(module))
                .should()
                .dependOnClassesThat(
                        resideInAPackage("org.ispar..").and(resideOutsideOfPackages(allowed)))
                .check(Product.CLASSES);
    }

    @Test
    void everyClassBelongsToAModuleOfTheTable() {
        classes()
                .should()
                .resideInAnyPackage(
                        modules().stream().map(ModuleTableTest::packagesOf).toArray(String[]::new))
                .check(Product.CLASSES);
    }

    @Test
    void thePracticeAssetsUseOnlyTheDatFormats() {
        noClasses()
                .that()
                .resideInAPackage(ASSETS)
                .should()
                .dependOnClassesThat(
                        resideInAPackage("org.ispar..")
                                .and(
                                        resideOutsideOfPackages(
                                                ASSETS, packagesOf("dat"), packagesOf("core"))))
                .check(Product.CLASSES);
    }

    @Test
    void coreNeedsNothingButTheJdk() {
        classes()
                .that()
                .resideInAPackage("org.ispar.core..")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage("org.ispar.core..", "java..", "org.jspecify..")
                .check(Product.CLASSES);
    }

    private static Stream<String> reach(String module) {
        return Stream.concat(
                Stream.of(module), USES.get(module).stream().flatMap(ModuleTableTest::reach));
    }

    private static String packagesOf(String module) {
        return "org.ispar." + module + "..";
    }
}
