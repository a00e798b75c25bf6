package org.ispar.system.route;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.Executors;
import org.ispar.client.home.UserFolders;
import org.ispar.practice.assets.PracticeDats;
import org.ispar.protocol.transport.LinkConditions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class UdpRouteTest {
    /** The route takes about a minute of real time, so the two run at once. */
    @Test
    void theRoutePassesOverRealUdpBothCleanAndAtTenPercentLossWithReordering(
            @TempDir Path clean, @TempDir Path lossy) throws Exception {
        var dats = PracticeDats.ensureBuilt(UserFolders.ofThisUser().cache(), _ -> {});
        try (var threads = Executors.newVirtualThreadPerTaskExecutor()) {
            var first = threads.submit(() -> play(LinkConditions.PERFECT, dats, clean));
            var second = threads.submit(() -> play(LinkConditions.lossy(0.1), dats, lossy));

            assertThat(first).as("on a clean link").succeedsWithin(Duration.ofSeconds(170));
            assertThat(second).as("on a lossy link").succeedsWithin(Duration.ofSeconds(170));
        }
    }

    private static Path play(LinkConditions link, Path dats, Path folder) throws IOException {
        try (var venue = new UdpVenue(link, dats)) {
            ConnectedRoute.play(venue, Duration.ZERO, dats, folder);
            return folder;
        }
    }
}
