package org.ispar.capture;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.ispar.capture.recording.Recorder;
import org.ispar.capture.testing.CaptureBytes;
import org.ispar.capture.testing.Datagram;
import org.ispar.fixtures.RecordedSession;
import org.ispar.world.Event;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.events.EnteredWorld;
import org.ispar.world.events.LeftWorld;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReplayTest {
    private final Path town = new RecordedSession("town").capture();
    @TempDir Path folder;

    @Test
    void thePlayersVitalsAreTheServersAtEveryCheckpoint() throws IOException {
        for (var recorded : RecordedSession.all()) {
            try (var replay = Replay.open(recorded.capture())) {
                for (var checkpoint : recorded.truth().get("checkpoints")) {
                    replay.seek(
                            Duration.ofMillis(
                                    Math.round(checkpoint.get("until").asDouble() * 1000)));

                    var player = replay.sessions().getFirst().world().player();
                    assertThat(
                                    Map.of(
                                            "health",
                                            (long) player.health().current(),
                                            "maxHealth",
                                            (long) player.health().maximum(),
                                            "level",
                                            (long) player.level(),
                                            "xp",
                                            player.totalExperience()))
                            .allSatisfy((key, value) ->
                                    assertThat(value)
                                            .as("%s in %s at %s", key, recorded, replay.time())
                                            .isEqualTo(checkpoint.get("vitals").get(key).asLong()));
                }
            }
        }
    }

    @Test
    void aTimeGivesTheSameWorldHoweverTheCursorGetsThere() throws IOException {
        for (var name : List.of("town", "lossy")) {
            var capture = new RecordedSession(name).capture();
            try (var direct = Replay.open(capture);
                    var stepped = Replay.open(capture)) {
                direct.seek(Duration.ofSeconds(70));
                var expected = described(direct);

                for (int tenths = 0; tenths <= 700; tenths++) {
                    assertThat(stepped.seek(Duration.ofMillis(100L * tenths))).isTrue();
                }
                assertThat(described(stepped)).isEqualTo(expected);
                assertThat(stepped.seek(Duration.ofDays(1))).isFalse();
                stepped.seek(direct.time());
                assertThat(described(stepped)).isEqualTo(expected);
            }
        }
    }

    @Test
    void listenersHearTheEventsAndThenTheEnd() throws IOException {
        var events = new ArrayList<Event>();
        var ended = new ArrayList<ReplayedSession>();
        try (var replay =
                Replay.builder(town)
                        .onEvent((_, event) -> events.add(event))
                        .onSessionEnd(ended::add)
                        .open()) {
            replay.playToEnd();

            assertThat(events)
                    .filteredOn(
                            event -> event instanceof EnteredWorld || event instanceof LeftWorld)
                    .extracting(event -> event.world().isInWorld())
                    .containsExactly(true, false);
            assertThat(ended)
                    .isEqualTo(replay.sessions())
                    .singleElement()
                    .matches(ReplayedSession::hasEnded);
            assertThat(ended.getFirst().server().getPort()).isEqualTo(9000);
        }
    }

    @Test
    void aRecordingReplaysToTheSameWorld() throws IOException {
        var file = folder.resolve("again.pcapng");
        try (var recorder = Recorder.create(file, false, _ -> {})) {
            Datagram.of("town")
                    .forEach(one ->
                            recorder.record(
                                    one.nanos(),
                                    one.from(),
                                    one.to(),
                                    one.bytes(),
                                    0,
                                    one.bytes().length));
        }

        try (var original = Replay.open(town);
                var recorded = Replay.open(file)) {
            original.playToEnd();
            recorded.playToEnd();

            assertThat(described(recorded)).isEqualTo(described(original));
            assertThat(recorded.warnings()).isEmpty();
        }
    }

    @Test
    void timeGoesOnWhenTheCapturesClockIsSetBack() throws IOException {
        var twice =
                Stream.concat(Datagram.of("town").stream(), Datagram.of("town").stream()).toList();
        try (var replay =
                Replay.open(Files.write(folder.resolve("joined.pcap"), CaptureBytes.pcap(twice)))) {
            replay.playToEnd();

            assertThat(replay.time().toNanos())
                    .isEqualTo(2 * (twice.getLast().nanos() - twice.getFirst().nanos()));
            assertThat(replay.sessions())
                    .extracting(session -> described(session.world()))
                    .hasSize(2)
                    .containsOnly(described(replay));
        }
    }

    @Test
    void aCaptureInAZipIsPickedByName() throws IOException {
        var zip =
                Files.write(
                        folder.resolve("both.zip"),
                        CaptureBytes.zip(
                                List.of(
                                        Map.entry("login", CaptureBytes.pcap(Datagram.of("login"))),
                                        Map.entry("town", Files.readAllBytes(town)))));

        try (var replay = Replay.builder(zip).entry("town").open()) {
            replay.playToEnd();

            assertThat(replay.sessions().getFirst().world().player().name()).isEqualTo("Brenna");
        }
        assertThatThrownBy(() -> Replay.builder(zip).entry("other").open())
                .isInstanceOf(CaptureException.class)
                .hasMessageContaining("no capture named other");
    }

    @Test
    void damageAnywhereInAFileIsSurvived() throws IOException {
        var whole = Files.readAllBytes(new RecordedSession("inventory").capture());
        var random = new Random(11);
        for (int round = 0; round < 150; round++) {
            var damaged = whole.clone();
            for (int i = 0; i < 30; i++) {
                damaged[40 + random.nextInt(whole.length - 40)] = (byte) random.nextInt();
            }

            try (var replay = Replay.open(Files.write(folder.resolve("damaged.pcap"), damaged))) {
                replay.playToEnd();

                assertThat(replay.warnings()).isNotEmpty();
            }
        }
    }

    private static List<String> described(Replay replay) {
        return described(replay.sessions().getFirst().world());
    }

    private static List<String> described(WorldSnapshot world) {
        assertThat(world.objects()).isNotEmpty();
        return world.objects().stream()
                .map(object ->
                        object.guid()
                                + " "
                                + object.properties()
                                + object.container()
                                + object.wielder()
                                + world.entities()
                                        .entity(object.guid())
                                        .map(entity -> entity.id() + " " + entity.lastPosition()))
                .toList();
    }
}
