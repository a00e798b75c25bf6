package org.ispar.system.flight;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Random;
import org.ispar.capture.Replay;
import org.ispar.capture.file.CaptureFile;
import org.ispar.capture.file.CaptureWarnings;
import org.ispar.capture.file.CapturedFrame;
import org.ispar.capture.flight.FlightLog;
import org.ispar.capture.flight.FlightRecorder;
import org.ispar.capture.network.Direction;
import org.ispar.capture.network.UdpDatagram;
import org.ispar.capture.session.SessionListener;
import org.ispar.capture.session.SessionTracker;
import org.ispar.client.Bot;
import org.ispar.client.bot.LiveBot;
import org.ispar.core.space.Position;
import org.ispar.system.route.Facts;
import org.ispar.testkit.PracticeWorld;
import org.ispar.world.model.World;
import org.ispar.world.model.WorldSetup;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FlightRecorderTest {
    private static final InetSocketAddress CLIENT =
            new InetSocketAddress(InetAddress.getLoopbackAddress(), 50_000);
    private static final InetSocketAddress SERVER =
            new InetSocketAddress(InetAddress.getLoopbackAddress(), 9_000);
    private static final int QUEUE = 9;

    @TempDir Path folder;

    @Test
    void aCaptureReplaysToTheLiveWorldAtAnyMomentOfALongSession() throws IOException {
        try (var world = PracticeWorld.start()) {
            var bot = world.connect();
            var village = whereIs(bot);
            var faraway =
                    world.objects().stream()
                            .flatMap(object -> object.position().stream())
                            .filter(place ->
                                    place.cell().isOutdoors() && place.distanceTo(village) > 1_000)
                            .findFirst()
                            .orElseThrow();
            for (int round = 0; round < 40; round++) {
                world.teleport(bot, round % 2 == 0 ? faraway : village);
                world.advance(Duration.ofSeconds(round % 7 == 0 ? 900 : 3 * round));
                var file = folder.resolve(round + ".pcapng");

                bot.saveCapture(file);

                Facts.assertSame(Facts.replayed(file, null), bot.world());
                assertThat(Files.size(file)).isLessThan(1 << 20);
            }
            assertThat(bot.world().time()).isGreaterThan(Duration.ofHours(2));
            assertThat(Files.readString(folder.resolve("39.pcapng"), StandardCharsets.ISO_8859_1))
                    .contains("the world so far is retold");
        }
    }

    @Test
    void askedToReachBackItReplaysThoseMinutesHoweverLongAgoTheLoginWas() throws IOException {
        var reach = Duration.ofMinutes(5);
        try (var world = PracticeWorld.start()) {
            var bot = world.connect();
            var session = ((LiveBot) bot).session();
            session.flightRecorder().reachBack(reach);
            var random = new Random(1);
            var noise = new byte[150];
            for (int second = 0; second < 1_200; second++) {
                random.nextBytes(noise);
                bot.say(second + " " + Base64.getEncoder().encodeToString(noise).replace('/', '-'))
                        .await();
                world.advance(Duration.ofSeconds(1));
            }

            var file =
                    Files.write(
                            folder.resolve("past.pcapng"),
                            session.flightRecorder().take(session.loop().nowNanos()).toCapture());

            var past = Facts.replayed(file, null);
            Facts.assertSame(past, bot.world());
            assertThat(past.time()).isBetween(reach, reach.multipliedBy(3).dividedBy(2));
        }
    }

    @Test
    void aFloodShortensItsReachAndDoesNotGrowIt() throws IOException {
        var recorder = new FlightRecorder(new World(WorldSetup.forReplay(), 0), Runnable::run);
        recorder.reachBack(Duration.ofMinutes(5));
        recorder.opened(CLIENT, SERVER, 0);
        var random = new Random(1);
        var noise = new byte[20_000];
        for (int count = 0; count < 1_000; count++) {
            random.nextBytes(noise);
            recorder.received(noise, 0, noise.length, QUEUE, count);
            recorder.turnEnded(count);
        }

        assertThat(
                        messagesIn(recorder.take(1_000)).stream()
                                .mapToInt(message -> message.length)
                                .sum())
                .isBetween(8 << 20, 12 << 20);
    }

    @Test
    void afterALostConnectionItReplaysToTheLastWorld() throws IOException {
        try (var world = PracticeWorld.start()) {
            var bot = world.connect();
            world.advance(Duration.ofMinutes(10));
            world.blackOut(Duration.ofMinutes(5));
            world.advance(Duration.ofSeconds(1));
            var last = bot.world();
            world.advance(Duration.ofMinutes(2));
            assertThat(bot.isConnected()).isFalse();

            bot.saveCapture(folder.resolve("lost.pcapng"));

            Facts.assertSame(Facts.replayed(folder.resolve("lost.pcapng"), null), last);
        }
    }

    @Test
    void eachConnectionIsASessionOfItsOwn() throws IOException {
        try (var world = PracticeWorld.start()) {
            var bot = world.connect();
            bot.reconnect().await();

            bot.saveCapture(folder.resolve("two.pcapng"));

            try (var replay = Replay.open(folder.resolve("two.pcapng"))) {
                replay.playToEnd();
                assertThat(replay.sessions()).hasSize(2);
                Facts.assertSame(replay.sessions().getLast().world(), bot.world());
            }
        }
    }

    @Test
    void noPasswordIsSavedAndNoFileIsReplaced() throws IOException {
        try (var world = PracticeWorld.start()) {
            var bot = world.connect();
            bot.serverCommand("@passwd open-sesame shut-sesame").await();
            bot.say("hello there").await();
            bot.tell(bot.world().player().name(), "@passwd open-sesame shut-sesame").await();
            bot.say("so ".repeat(150) + "@passwd open-sesame shut-sesame").await();
            var file = folder.resolve("mira.pcapng");
            bot.saveCapture(file);
            var saved = Files.readAllBytes(file);

            assertThat(new String(saved, StandardCharsets.ISO_8859_1))
                    .contains("@passwd", "hello there")
                    .doesNotContain("sesame");
            assertThatThrownBy(() -> bot.saveCapture(file)).hasMessageContaining("already exists");
            assertThat(file).hasBinaryContent(saved);
        }
    }

    @Test
    void unknownMalformedAndHugeMessagesAreKeptByteForByte() throws IOException {
        var recorder = new FlightRecorder(new World(WorldSetup.forReplay(), 0), Runnable::run);
        var huge = new byte[100_000];
        new Random(1).nextBytes(huge);
        var odd =
                List.of(new byte[] {1, 2, 3, 4, 5}, new byte[] {0x45, (byte) 0xF7, 0, 0, 9}, huge);
        recorder.opened(CLIENT, SERVER, 0);
        odd.forEach(message -> recorder.received(message, 0, message.length, QUEUE, 0));

        assertThat(messagesIn(recorder.take(0))).containsExactlyElementsOf(odd);
    }

    @Test
    void itKeepsTheLatestMessagesAndABoundedNumberOfThem() throws IOException {
        var recorder = new FlightRecorder(new World(WorldSetup.forReplay(), 0), Runnable::run);
        var random = new Random(1);
        var sent = new ArrayList<byte[]>();
        for (int connection = 0; connection < 100; connection++) {
            recorder.opened(CLIENT, SERVER, 0);
            for (int count = connection % 10 == 0 ? 500 : 1; count > 0; count--) {
                var noise = new byte[200];
                random.nextBytes(noise);
                sent.add(noise);
                recorder.received(noise, 0, noise.length, QUEUE, 0);
                recorder.turnEnded(0);
            }
            recorder.closed(0);
        }

        var kept =
                messagesIn(recorder.take(0)).stream()
                        .filter(message -> message.length == 200)
                        .toList();

        assertThat(kept)
                .hasSizeBetween(50, 250)
                .containsExactlyElementsOf(sent.subList(sent.size() - kept.size(), sent.size()));
    }

    private List<byte[]> messagesIn(FlightLog flight) throws IOException {
        var file = folder.resolve("flight.pcapng");
        flight.save(file, Instant.EPOCH::plusNanos);
        var messages = new ArrayList<byte[]>();
        var tracker =
                new SessionTracker(
                        _ ->
                                new SessionListener() {
                                    @Override
                                    public void onMessage(
                                            Direction direction,
                                            byte[] bytes,
                                            int offset,
                                            int length,
                                            long frame,
                                            long nanos) {
                                        messages.add(
                                                Arrays.copyOfRange(bytes, offset, offset + length));
                                    }

                                    @Override
                                    public void onTime(long nanos) {}

                                    @Override
                                    public void onEnd() {}
                                },
                        new CaptureWarnings());
        try (var in = new CaptureFile(Files.newInputStream(file))) {
            var capture = in.next();
            var frame = new CapturedFrame();
            var datagram = new UdpDatagram(capture.warnings());
            while (capture.frames().next(frame) && datagram.find(frame)) {
                tracker.accept(datagram, 0, 0);
            }
        }
        return messages;
    }

    private static Position whereIs(Bot bot) {
        return bot.world().position(bot.world().player().guid()).orElseThrow();
    }
}
