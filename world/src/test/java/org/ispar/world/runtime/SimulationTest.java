package org.ispar.world.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.RandomDistribution;
import net.jqwik.api.Tuple;
import net.jqwik.api.lifecycle.PerProperty;

/** Random traffic. On a failure jqwik prints the seed, and the shortest run that still fails. */
class SimulationTest {
    private int stepsTaken;

    @Property(tries = 550, seed = "6", edgeCases = EdgeCasesMode.NONE)
    @PerProperty(CountsTheSteps.class)
    void aHundredThousandRandomStepsKeepTheRuntimeEqualToAnIndependentModel(
            @ForAll("runs") List<SimulationStep> steps) {
        var run = new Simulation(false);
        var checks = new SimulationChecks(run);
        for (var step : steps) {
            run.take(step);
            checks.theRuntimeEqualsTheModel();
            checks.bothTablesGoTogetherAndNoEntityIsInTwoBuckets();
            checks.noResourceIsAcquiredTwiceOrLeftBehind();
        }
        assertNothingSurvivesTheEndOf(run);
        stepsTaken += steps.size();
    }

    @Property(tries = 120, seed = "7", edgeCases = EdgeCasesMode.NONE)
    void portsThatReenterPastTheQueueStillLeakNothing(@ForAll("runs") List<SimulationStep> steps) {
        var run = new Simulation(true);
        var checks = new SimulationChecks(run);
        for (var step : steps) {
            run.take(step);
            checks.bothTablesGoTogetherAndNoEntityIsInTwoBuckets();
            checks.noResourceIsAcquiredTwiceOrLeftBehind();
        }
        assertNothingSurvivesTheEndOf(run);
    }

    @Provide
    Arbitrary<List<SimulationStep>> runs() {
        var kinds =
                Arbitraries.frequency(
                        Arrays.stream(SimulationStep.Kind.values())
                                .map(kind -> Tuple.of(kind.weight, kind))
                                .toList());
        var small = Arbitraries.of(0, 1, 2, 3, 4, 5);
        return Combinators.combine(kinds, small, small, mostly(0), mostly(1), mostly(0), small)
                .as(SimulationStep::new)
                .list()
                .ofMaxSize(400)
                .withSizeDistribution(RandomDistribution.uniform());
    }

    private static Arbitrary<Integer> mostly(int usual) {
        return Arbitraries.frequency(
                SimulationStep.OFFSETS.stream()
                        .map(offset -> Tuple.of(offset == usual ? 12 : 1, offset))
                        .toList());
    }

    private static void assertNothingSurvivesTheEndOf(Simulation run) {
        run.finish();
        assertThat(run.stage.ports.open).isEmpty();
        assertThat(run.stage.entities.counts()).isEqualTo(new LiveEntities.Counts(0, 0, 0, 0));
    }

    /** Fails the property if its runs, which are of random length, come to too few steps. */
    final class CountsTheSteps implements PerProperty.Lifecycle {
        @Override
        public void onSuccess() {
            assertThat(stepsTaken).isGreaterThanOrEqualTo(100_000);
        }
    }
}
