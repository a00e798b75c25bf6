package org.ispar.architecture;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaMethodCall;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.ispar.world.model.World;
import org.junit.jupiter.api.Test;

/** A world depends only on its messages and the time that it is given. */
class WorldIsolationTest {
    private static final JavaClasses WORLD =
            new ClassFileImporter()
                    .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
                    .importPackages("org.ispar.world");

    @Test
    void theRulesAreCheckedOnTheRealClasses() {
        assertThat(WORLD.contain(World.class)).isTrue();
    }

    @Test
    void theWorldTouchesNoGlAndNoSocket() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(
                        "org.lwjgl..",
                        "com.badlogic..",
                        "java.awt..",
                        "java.net..",
                        "javax.net..",
                        "java.nio.channels..")
                .check(WORLD);
    }

    @Test
    void theWorldReadsNoClock() {
        DescribedPredicate<JavaMethodCall> readsAClock =
                DescribedPredicate.describe(
                        "it reads a clock",
                        call ->
                                call.getTarget()
                                        .getFullName()
                                        .matches(
                                                "java\\.lang\\.System\\.(nanoTime|currentTimeMillis).*|java\\.time\\..*\\.now\\(.*"));

        noClasses()
                .should()
                .callMethodWhere(readsAClock)
                .orShould()
                .dependOnClassesThat()
                .haveNameMatching(
                        "java\\.time\\.(Clock|InstantSource)|java\\.util\\.(Date|Calendar)")
                .check(WORLD);
    }

    @Test
    void theWorldStartsNoThread() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .haveNameMatching(
                        "java\\.lang\\.Thread.*|java\\.util\\.Timer|java\\.util\\.concurrent\\.(Executors|.*ExecutorService|ForkJoinPool|CompletableFuture)")
                .check(WORLD);
    }
}
