package org.ispar.macro.hunt;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.ArrayList;
import org.ispar.macro.UtlText;
import org.ispar.world.objects.ClientObject;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** A day of the example hunt on a network that loses packets, with deaths and outages. */
class SimulatedDayTest {
    private static final int HOURS = 24;
    private static final long FLAT_BYTES = 3 << 20;

    @AutoClose private final Hunts hunts = new Hunts();

    @Test
    void itNeverStallsLosesNothingAndLeavesTheHeapFlat() {
        var world = hunts.world;
        var character = hunts.bot.self().guid();
        var own =
                hunts.belongings()
                        .filter(thing ->
                                thing.maxStackSize() <= 1 && !thing.name().equals("Healing Kit"))
                        .map(ClientObject::guid)
                        .toList();
        // Bones and daggers are kept, so that the packs fill.
        var profile = new UtlText().rule(UtlText.SELL, "1|Pelt|1").rule(UtlText.KEEP).profile();
        var hunter =
                new Hunter(
                        hunts.bot,
                        HuntPlan.practice().withLoot(profile),
                        notice -> hunts.steps.add(notice.split(":", -1)[0]));
        var kills = new ArrayList<Long>();
        var heaps = new ArrayList<Long>();
        world.setLoss(0.05);
        for (int quarter = 1; quarter < 4 * HOURS; quarter++) {
            world.schedule(
                    Duration.ofMinutes(15L * quarter), () -> kills.add(hunter.report().kills()));
        }
        for (int hour = 1; hour < HOURS; hour += 3) {
            world.schedule(
                    Duration.ofHours(hour).plusSeconds(hour), () -> world.setHealth(character, 0));
            world.schedule(
                    Duration.ofHours(hour + 1L), () -> world.blackOut(Duration.ofSeconds(90)));
            world.schedule(Duration.ofHours(hour).plusMinutes(110), () -> heaps.add(heapInUse()));
        }

        var report = hunter.run(Duration.ofHours(HOURS));

        assertThat(report.why()).isEqualTo("the time is up");
        assertThat(kills).doesNotHaveDuplicates();
        assertThat(report.deaths()).isGreaterThanOrEqualTo(HOURS / 3);
        assertThat(report.sold()).isPositive();
        assertThat(hunts.steps)
                .containsAnyOf(
                        "Its packs are full, so loot is being left.",
                        "It carries too much, so loot is being left.");
        assertThat(hunts.belongings().map(ClientObject::guid)).containsAll(own);
        assertThat(heaps.getLast() - heaps.get(1)).isLessThan(FLAT_BYTES);
    }

    private static long heapInUse() {
        System.gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    }
}
