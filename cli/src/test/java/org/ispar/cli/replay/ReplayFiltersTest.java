package org.ispar.cli.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ispar.cli.Invocation.ispar;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.ispar.fixtures.TestData;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class ReplayFiltersTest {
    private static final Path TOWN = TestData.ace("sessions/town.pcap");

    @TempDir Path folder;

    @Test
    void aMessageHasItsFramesDateAndAnObjectThatOfItsFirstMessage() throws IOException {
        var file = ByteBuffer.wrap(Files.readAllBytes(TOWN)).order(ByteOrder.LITTLE_ENDIAN);
        var start = Instant.ofEpochSecond(file.getInt(24), file.getInt(28) * 1000L);

        var create = replay("--opcode", "CreateObject", "--class", 9102).getFirst();
        var vendor = replay("--objects", "--class", 9102).getFirst();

        assertThat(Instant.parse(create.get("date").asString()))
                .isEqualTo(
                        start.plusNanos(Math.round(create.get("time").asDouble() * 1e9))
                                .truncatedTo(ChronoUnit.MILLIS));
        assertThat(vendor.get("name").asString()).isEqualTo("Provisioner");
        assertThat(vendor.get("date")).isEqualTo(create.get("date"));
    }

    @Test
    void datesSplitTheMessagesInTwo() {
        var all = replay("--messages");
        var middle = all.get(all.size() / 2).get("date").asString();

        assertThat(
                        Stream.concat(
                                replay("--before", middle).stream(),
                                replay("--since", middle).stream()))
                .containsExactlyElementsOf(all);
        assertThat(replay("--since", middle).getFirst().get("date").asString()).isEqualTo(middle);
        assertThat(replay("--objects", "--since", "2100-01-01")).isEmpty();
    }

    @Test
    void whatIsHeldIsInItsHoldersLandblock() {
        var landblock =
                replay("--objects", "--class", 9102)
                        .getFirst()
                        .at("/position/cell")
                        .asString()
                        .substring(0, 6);

        assertThat(replay("--objects", "--landblock", landblock))
                .anyMatch(line -> line.has("vendor"))
                .anyMatch(line -> line.has("container"));
        assertThat(replay("--landblock", landblock, "--opcode", "VendorShop")).isNotEmpty();
        assertThat(replay("--objects", "--landblock", "0101")).isEmpty();
        assertThat(replay("--landblock", "0101")).isEmpty();
    }

    @Test
    void aPatternAndAClassFindMessagesAndObjects() {
        assertThat(replay("--objects", "--regex", "^prov.*er$"))
                .map(line -> line.get("wcid").asInt())
                .containsExactly(9102);
        assertThat(replay("--regex", "^prov.*er$"))
                .isNotEmpty()
                .allMatch(line -> line.toString().contains("Provisioner"));
        assertThat(replay("--class", 9003, "--opcode", "VendorShop")).isNotEmpty();
        assertThat(replay("--class", 424_242)).isEmpty();
    }

    @Test
    void aCaptureWithNoReadableFrameFailsAndItsArchiveGoesOn() throws IOException {
        var zip = folder.resolve("all.zip");
        var radio = Files.readAllBytes(TOWN);
        radio[20] = 127;
        try (var out = new ZipOutputStream(Files.newOutputStream(zip))) {
            out.putNextEntry(new ZipEntry("page.pcapng"));
            out.write("\n\r\r\n<html>Not found</html>".getBytes(StandardCharsets.UTF_8));
            out.putNextEntry(new ZipEntry("radio.pcap"));
            out.write(radio);
            out.putNextEntry(new ZipEntry("town.pcap"));
            Files.copy(TOWN, out);
        }

        var run = ispar("replay", "--json", zip);

        assertThat(run.exit()).isEqualTo(1);
        assertThat(run.err())
                .contains(
                        "(page.pcapng): no frame can be read",
                        "(radio.pcap): no frame can be read");
        assertThat(run.jsonLines())
                .map(line -> line.has("error"))
                .containsExactly(true, true, false);
    }

    private static List<JsonNode> replay(Object... flags) {
        var run = ispar(Stream.concat(Stream.of("replay", TOWN), Stream.of(flags)).toArray());
        assertThat(run.exit()).as(run.err()).isZero();
        return run.jsonLines();
    }
}
