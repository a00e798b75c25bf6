package org.ispar.architecture;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.lang.syntax.elements.ClassesShould;
import org.junit.jupiter.api.Test;

/** The rules of docs/architecture.md that can be read off the classes. */
class DesignRulesTest {
    private static final String CLOCKS =
            "java\\.lang\\.System\\.(nanoTime|currentTimeMillis)|java\\.time\\.\\w+\\.now|java\\.time\\.(Clock|InstantSource)\\..*|java\\.util\\.Date\\.<init>";

    @Test
    void protocolAndWorldOpenNoSocket() {
        nothingInProtocolOrWorld()
                .dependOnClassesThat()
                .haveNameMatching(
                        "java\\.nio\\.channels\\..*|java\\.net\\.\\w*Socket|java\\.net\\.http\\..*")
                .check(Product.CLASSES);
    }

    @Test
    void protocolAndWorldReadNoClock() {
        nothingInProtocolOrWorld()
                .accessTargetWhere(describe("a clock", access -> nameOf(access).matches(CLOCKS)))
                .check(Product.CLASSES);
    }

    @Test
    void protocolAndWorldStartNoThread() {
        nothingInProtocolOrWorld()
                .dependOnClassesThat()
                .haveNameMatching(
                        "java\\.lang\\.Thread(\\$.*)?|java\\.util\\.Timer|java\\.util\\.concurrent\\.(\\w*Executor\\w+|ForkJoin\\w+|CompletableFuture)")
                .check(Product.CLASSES);
    }

    @Test
    void protocolAndWorldTouchNoGraphics() {
        nothingInProtocolOrWorld()
                .dependOnClassesThat()
                .resideInAnyPackage("com.badlogic..", "org.lwjgl..", "java.awt..")
                .check(Product.CLASSES);
    }

    @Test
    void noStaticFieldCanBeAssigned() {
        fields().that().areStatic().should().beFinal().check(Product.CLASSES);
    }

    /** A printed event shows its class, and the reader needs the type to listen for. */
    @Test
    void anEventIsNamedAfterItsInterface() {
        var events =
                Product.CLASSES.stream()
                        .filter(type ->
                                !type.isInterface() && type.isAssignableTo("org.ispar.world.Event"))
                        .toList();

        assertThat(events)
                .isNotEmpty()
                .allSatisfy(event ->
                        assertThat(event.getRawInterfaces())
                                .map(api -> api.getSimpleName() + "Event")
                                .contains(event.getSimpleName()));
    }

    private static ClassesShould nothingInProtocolOrWorld() {
        return noClasses()
                .that()
                .resideInAnyPackage("org.ispar.protocol..", "org.ispar.world..")
                .should();
    }

    private static String nameOf(JavaAccess<?> access) {
        return access.getTargetOwner().getName() + "." + access.getName();
    }
}
