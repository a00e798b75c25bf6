package org.ispar.architecture;

import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.library.dependencies.SliceAssignment;
import com.tngtech.archunit.library.dependencies.SliceIdentifier;
import org.ispar.core.wire.layout.Family;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Packages of the API are left out: their factories name the internals that implement them, and
 * those name the API. So are the generated tables from opcode to type, which lie beside the
 * interface that their types implement.
 */
class PackageCyclesTest {
    @ParameterizedTest
    @MethodSource("org.ispar.architecture.ModuleTableTest#modules")
    void theInternalPackagesOfAModuleFormNoCycle(String module) {
        slices().assignedFrom(new InternalPackages("org.ispar." + module))
                .should()
                .beFreeOfCycles()
                .check(Product.CLASSES);
    }

    private record InternalPackages(String root) implements SliceAssignment {
        @Override
        public SliceIdentifier getIdentifierOf(JavaClass type) {
            var name = type.getPackageName();
            return (name + ".").startsWith(root + ".")
                            && !Exports.isApi(name)
                            && !isOpcodeTable(type)
                    ? SliceIdentifier.of(name)
                    : SliceIdentifier.ignore();
        }

        private static boolean isOpcodeTable(JavaClass type) {
            return type.getPackage().getClasses().stream()
                    .anyMatch(family ->
                            type.getName().equals(family.getName() + "Catalogue")
                                    && family.isAnnotatedWith(Family.class));
        }

        @Override
        public String getDescription() {
            return "the internal packages of " + root;
        }
    }
}
