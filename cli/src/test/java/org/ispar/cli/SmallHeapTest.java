package org.ispar.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import org.ispar.fixtures.TestData;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.json.JsonMapper;

class SmallHeapTest {
    private static final Path TOWN = TestData.projectRoot().resolve("samples/town.pcap");
    private static final int FILE_HEADER = 24;
    private static final int FRAME_HEADER = 16;
    private static final int FRAME_LENGTH = 8;
    private static final int SOURCE_PORT = FRAME_HEADER + 34;
    private static final int DESTINATION_PORT = SOURCE_PORT + 2;

    @TempDir Path folder;

    @Test
    void aThreadThatDiesWithTheHeapFullEndsTheProcess() throws Exception {
        var bot =
                Files.writeString(
                        folder.resolve("Hoard.java"),
                        """
                        static Object[] hoard;

                        void main() throws InterruptedException {
                            Thread.ofPlatform().start(() -> {
                                while (true) {
                                    hoard = new Object[] {hoard, new byte[1000]};
                                }
                            });
                            new CountDownLatch(1).await();
                        }
                        """);
        try (var run = new Child(64, "run", bot.toString())) {
            assertThat(run.lineWith("memory")).startsWith("ispar: out of memory.");
            assertThat(run.awaitExit()).isEqualTo(1);
        }
    }

    @Test
    void aCaptureThatOutgrowsTheHeapGivesWhatFitsAndTheNextIsReplayed() throws Exception {
        var crowd = townSeenBy(400);

        try (var run =
                new Child(32, "replay", "--json", "--jobs=1", crowd.toString(), TOWN.toString())) {
            var first = JsonMapper.shared().readTree(run.lineWith("crowd.pcap"));
            var second = JsonMapper.shared().readTree(run.lineWith("town.pcap"));

            assertThat(first.get("error").asString()).contains("too many sessions");
            assertThat(first.get("sessions")).isNotEmpty();
            assertThat(second.has("error")).isFalse();
            assertThat(second.get("sessions")).hasSize(1);
            assertThat(run.awaitExit()).isEqualTo(1);
        }
    }

    /** Each frame is repeated for every client, so that all the sessions are open at once. */
    private Path townSeenBy(int clients) throws IOException {
        var town = ByteBuffer.wrap(Files.readAllBytes(TOWN)).order(ByteOrder.LITTLE_ENDIAN);
        var ports = ByteBuffer.wrap(town.array());
        short clientPort = ports.getShort(FILE_HEADER + SOURCE_PORT);
        var crowd = folder.resolve("crowd.pcap");
        try (var out = new BufferedOutputStream(Files.newOutputStream(crowd))) {
            out.write(town.array(), 0, FILE_HEADER);
            for (int frame = FILE_HEADER, length; frame < town.limit(); frame += length) {
                length = FRAME_HEADER + town.getInt(frame + FRAME_LENGTH);
                boolean isFromClient = ports.getShort(frame + SOURCE_PORT) == clientPort;
                int port = frame + (isFromClient ? SOURCE_PORT : DESTINATION_PORT);
                for (int client = 0; client < clients; client++) {
                    ports.putShort(port, (short) (20_000 + client));
                    out.write(town.array(), frame, length);
                }
            }
        }
        return crowd;
    }
}
