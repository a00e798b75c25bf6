package org.ispar.architecture;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackages;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * The compiler holds a module to the others' exports. The window and the command have no {@code
 * module-info.java}, so this test does it for them.
 */
class ExportsTest {
    @ParameterizedTest
    @ValueSource(strings = {"org.ispar.window", "org.ispar.cli"})
    void anApplicationUsesOnlyWhatIsExportedToIt(String module) {
        noClasses()
                .that()
                .resideInAPackage(module + "..")
                .should()
                .dependOnClassesThat(
                        resideInAPackage("org.ispar..")
                                .and(resideOutsideOfPackages(module + "..", "org.ispar.window.."))
                                .and(
                                        describe(
                                                "are not exported to it",
                                                type ->
                                                        !Exports.isExportedTo(
                                                                type.getPackageName(), module))))
                .check(Product.CLASSES);
    }
}
