package org.ispar.protocol.transport;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class SimulatedLinkTest {
    @Test
    void theSameSeedGivesTheSameRun() {
        var conditions = LinkConditions.lossy(0.2);

        assertThat(run(conditions, 1))
                .isEqualTo(run(conditions, 1))
                .isNotEqualTo(run(conditions, 2));
    }

    @Test
    void eachFaultHappensAboutAsOftenAsAsked() {
        assertThat(run(new LinkConditions(0.2, 0, 0, 0, 0), 1)).hasSizeBetween(750, 850).isSorted();
        assertThat(run(new LinkConditions(0, 0.2, 0, 0, 0), 1))
                .hasSizeBetween(1150, 1250)
                .isSorted();
        assertThat(run(new LinkConditions(0, 0, 0.2, 0, 50), 1))
                .hasSize(1000)
                .isNotEqualTo(run(LinkConditions.PERFECT, 1));
    }

    @Test
    void aDatagramTakesItsDelayAndABlackoutDropsIt() {
        var link = new SimulatedLink<String>(LinkConditions.PERFECT.withDelayNanos(5), 1);
        link.blackOut(10, 20);

        link.send("lost", 10);
        link.send("kept", 20);

        assertThat(link.nextDeadlineNanos()).isEqualTo(25);
    }

    @Test
    void anImpossibleChanceIsNamed() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> LinkConditions.lossy(1.5))
                .withMessage("loss must be from 0 to 1, not 1.5");
    }

    private static List<Integer> run(LinkConditions conditions, long seed) {
        var link = new SimulatedLink<Integer>(conditions, seed);
        var arrived = new ArrayList<Integer>();
        for (int i = 0; i < 1000; i++) {
            link.send(i, i);
        }
        link.deliverDue(Long.MAX_VALUE, arrived::add);
        return arrived;
    }
}
