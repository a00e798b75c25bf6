package org.ispar.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.ispar.macro.MacroFileException;
import org.ispar.macro.hunt.HuntPlan;
import org.ispar.macro.route.NavRoute;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.provider.MethodSource;

class RouteFuzzTest {
    private static final Allowance ALLOWANCE = new Allowance(4 << 20, 4 << 10);

    @TempDir static Path scratch;

    static Stream<byte[]> seeds() {
        return Stream.of(
                        NavRoute.example().toNav(),
                        "uTank2 NAV 1.2\n3\nAldric\n1342177281\n",
                        "uTank2 NAV 1.2\n4\n2\n4\n0\n0\n0\n0\n/ub jumpsw 90 500\n9\n0\n0\n0\n0\n90\nTrue\n500.00003\n",
                        "NAV: nav0 once\n\tpnt 1.5 -2.5 0.1\n\tcht 0 0 0 {/mt use Key on Door}\n\tpau 0 0 0 500\n\trcl 0 0 0 {Lifestone Recall}\n\tptl 0 0 0 1 2 3 14 {Portal}\n\tjmp 0 0 0 90 {True} 500\n")
                .map(text -> text.getBytes(UTF_8));
    }

    @MethodSource("seeds")
    @FuzzTest
    void anyFileIsRefusedWithItsCauseOrIsSavedAndReadAgain(byte[] input) throws Throwable {
        for (var name : List.of("a.nav", "a.af")) {
            var file = Files.write(scratch.resolve(name), input);
            ALLOWANCE.check(input.length, () -> read(file));
        }
    }

    private static void read(Path file) throws IOException {
        NavRoute route;
        try {
            route = NavRoute.read(file);
        } catch (MacroFileException refusal) {
            assertThat(refusal).hasMessageContaining(file.getFileName().toString());
            return;
        }
        HuntPlan.here().withRoute(route).warnings();
        assertThat(NavRoute.parse("b.nav", route.toNav()).waypoints())
                .hasSameSizeAs(route.waypoints());
    }
}
