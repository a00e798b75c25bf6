package org.ispar.system.route;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import java.util.stream.LongStream;
import org.ispar.client.Bot;
import org.ispar.client.home.UserFolders;
import org.ispar.practice.assets.PracticeDats;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * The suite runs a little of each; {@code -Dispar.route.seeds=200} and {@code
 * -Dispar.route.hours=24} run it all.
 */
class SteppedRouteTest {
    private static final int SEEDS = Integer.getInteger("ispar.route.seeds", 3);
    private static final int MINUTES =
            Math.max(12, 60 * Integer.getInteger("ispar.route.hours", 0));

    /** More than a collector's unevenness and a flight recorder's reel. */
    private static final long UNEVEN_BYTES = 128 << 10;

    /** Less than a few objects a lap come to in a day. A shorter run gets its share. */
    private static final long DAYS_BYTES = 1 << 20;

    private static final long DAYS_MINUTES = Duration.ofDays(1).toMinutes();
    private static final long FLAT_BYTES =
            UNEVEN_BYTES
                    + (DAYS_BYTES - UNEVEN_BYTES) * Math.min(MINUTES, DAYS_MINUTES) / DAYS_MINUTES;

    @TempDir Path folder;

    static LongStream seeds() {
        return LongStream.rangeClosed(1, SEEDS);
    }

    @Test
    void theRoutePassesOnAPerfectLink() throws IOException {
        try (var venue = new SteppedVenue(1, 0)) {
            ConnectedRoute.play(venue, Duration.ofSeconds(30), dats(), folder);
        }
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void theRoutePassesWithLossToThirtyPercentAndABlackout(long seed) throws IOException {
        var random = new SplittableRandom(seed);
        try (var venue = new SteppedVenue(seed, 0.05 * (1 + seed % 6))) {
            venue.blackOut(
                    Duration.ofMillis(random.nextInt(5_000, 60_000)), Duration.ofSeconds(30));
            ConnectedRoute.play(venue, Duration.ofSeconds(random.nextInt(40)), dats(), folder);
        }
    }

    @Test
    @Timeout(value = 30, unit = TimeUnit.MINUTES)
    void lapAfterLapLeavesTheHeapFlat() throws IOException {
        try (var venue = new SteppedVenue(1, 0);
                var bot = venue.connect(null)) {
            var route = new ConnectedRoute(venue, bot);
            playUntil(Duration.ofMinutes(Math.min(60, MINUTES / 2)), route, bot);
            long before = heapInUse();

            int laps = playUntil(Duration.ofMinutes(MINUTES), route, bot);

            long growth = heapInUse() - before;
            System.getLogger("route")
                    .log(
                            System.Logger.Level.INFO,
                            "the heap grew by {0} bytes in {1} laps",
                            growth,
                            laps);
            assertThat(growth).isLessThan(FLAT_BYTES);
            bot.saveCapture(folder.resolve("day.pcapng"));
            Facts.assertSame(Facts.replayed(folder.resolve("day.pcapng"), dats()), bot.world());
        }
    }

    private static int playUntil(Duration time, ConnectedRoute route, Bot bot) {
        int laps = 0;
        while (bot.world().time().compareTo(time) < 0) {
            route.lap(Duration.ofSeconds(laps++ % 40));
        }
        return laps;
    }

    private static long heapInUse() {
        // The serial collector leaves some garbage in place at three full collections out of four.
        long least = Long.MAX_VALUE;
        for (int collection = 0; collection < 4; collection++) {
            System.gc();
            least =
                    Math.min(
                            least,
                            Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory());
        }
        return least;
    }

    private static Path dats() throws IOException {
        return PracticeDats.ensureBuilt(UserFolders.ofThisUser().cache(), _ -> {});
    }
}
