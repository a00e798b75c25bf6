package org.ispar.system.hunt;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.ispar.client.Bot;
import org.ispar.client.ConnectOptions;
import org.ispar.macro.hunt.HuntPlan;
import org.ispar.macro.hunt.Hunter;
import org.ispar.macro.loot.LootProfile;
import org.ispar.testkit.PracticeWorld;
import org.ispar.world.Filters;
import org.ispar.world.objects.ClientObject;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/**
 * The example route on a network that loses packets, with deaths and outages. For a whole day, set
 * {@code ispar.hunt.hours} to 24.
 */
class SimulatedDayTest {
    private static final Duration LENGTH =
            Duration.ofHours(Integer.getInteger("ispar.hunt.hours", 3));
    private static final int ROUNDS = 8;
    private static final long FLAT_BYTES = 3 << 20;

    /** It sells pelts, salvages daggers and keeps all else, so that the packs fill. */
    private static final String PROFILE =
            "UTL/1/3/Pelts//0;3;1/9/Pelt/1/Daggers//0;2;1/11/Dagger/1/All//0;1/".replace('/', '\n');

    @AutoClose private final PracticeWorld world = PracticeWorld.start();
    private final Bot bot = world.connect(ConnectOptions.practice().withReconnection());

    @Test
    @Timeout(value = 10, unit = TimeUnit.MINUTES)
    void itNeverStallsLosesNothingAndLeavesTheHeapFlat() throws IOException {
        var character = bot.self().guid();
        world.give(bot, "Iron Dagger", 1);
        world.give(bot, "Rat Pelt", 1);
        for (int slot = 0; slot < 98; slot++) {
            world.give(bot, "Brass Key", 1);
        }
        world.advance(Duration.ofSeconds(1));
        var own =
                belongings()
                        .filter(
                                Filters.named(Pattern.compile("Potion|Kit|Apple|Bread|Pyreal"))
                                        .negate())
                        .map(ClientObject::guid)
                        .toList();
        long pyreals = bot.world().player().pyreals();
        var notices = new HashSet<String>();
        var hunter =
                new Hunter(
                        bot,
                        HuntPlan.practice().withLoot(LootProfile.parse("day.utl", PROFILE)),
                        notice -> notices.add(notice.split(":", -1)[0]));
        var kills = new ArrayList<Long>();
        var heaps = new ArrayList<Long>();
        world.setLoss(0.05);
        for (int quarter = 1; quarter < 4 * LENGTH.toHours(); quarter++) {
            world.schedule(
                    Duration.ofMinutes(15L * quarter), () -> kills.add(hunter.report().kills()));
        }
        var part = LENGTH.dividedBy(ROUNDS);
        for (int round = 0; round < ROUNDS; round++) {
            var start = part.multipliedBy(round);
            world.schedule(
                    start.plusMinutes(5).plusSeconds(round), () -> world.setHealth(character, 0));
            world.schedule(start.plusMinutes(10), () -> world.blackOut(Duration.ofSeconds(90)));
            world.schedule(start.plusMinutes(20), () -> heaps.add(heapInUse()));
        }

        var report = hunter.run(LENGTH);

        assertThat(report.why()).isEqualTo("the time is up");
        assertThat(kills).doesNotHaveDuplicates();
        assertThat(report.deaths()).isGreaterThanOrEqualTo(ROUNDS);
        assertThat(List.of(report.sold(), report.salvaged())).allMatch(count -> count > 0);
        assertThat(notices)
                .containsAnyOf(
                        "Its packs are full, so loot is being left.",
                        "It carries too much, so loot is being left.");
        assertThat(belongings().map(ClientObject::guid)).containsAll(own);
        assertThat(bot.world().player().pyreals()).isGreaterThanOrEqualTo(pyreals);
        assertThat(heaps.getLast() - heaps.get(1)).isLessThan(FLAT_BYTES);
    }

    private Stream<ClientObject> belongings() {
        return Stream.concat(bot.world().equipment().stream(), bot.world().inventory().stream());
    }

    private static long heapInUse() {
        System.gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    }
}
