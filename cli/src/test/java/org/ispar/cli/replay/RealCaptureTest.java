package org.ispar.cli.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ispar.cli.Invocation.ispar;

import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.ispar.fixtures.TestData;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import tools.jackson.databind.JsonNode;

/**
 * Real play on a public server, and the ways in which people save and damage it. Skipped where the
 * files are absent.
 */
class RealCaptureTest {
    @TestFactory
    Stream<DynamicTest> eachFileGivesItsExpectedCounts() {
        return expected().get("files").properties().stream()
                .map(file ->
                        DynamicTest.dynamicTest(
                                file.getKey(), () -> check(file.getKey(), file.getValue())));
    }

    @Test
    void singleMessagesHaveTheirFrameTimeAndBytes() {
        var lines = ispar("replay", TestData.realCapture("play.pcap"), "--messages").jsonLines();

        assertThat(lines).hasSize(2088);
        for (var fact : expected().get("facts").get("play.pcap")) {
            assertThat(lines.stream().filter(line -> hasTheBytesOf(fact, line)))
                    .as("%s", fact)
                    .anySatisfy(line -> {
                        assertThat(line.get("frame")).isEqualTo(fact.get("frame"));
                        assertThat(line.get("time").asDouble())
                                .isEqualTo(fact.get("seconds").asDouble());
                        assertThat(line.get("direction")).isEqualTo(fact.get("direction"));
                    });
        }
    }

    @Test
    void appraisalsOfThingsNeverDescribedAreStillListed() {
        var lines =
                ispar(
                                "replay",
                                TestData.realCapture("play.pcap"),
                                "--objects",
                                "--guid",
                                "0x80414B6A")
                        .jsonLines();

        assertThat(lines)
                .singleElement()
                .satisfies(line -> assertThat(line.at("/appraisal/properties")).isNotEmpty());
    }

    private static void check(String name, JsonNode expected) {
        var run = ispar("replay", "--json", TestData.realCapture(name));
        if (expected.get("refused").asBoolean()) {
            assertThat(run.exit()).isEqualTo(1);
            assertThat(run.err()).contains("not a capture");
            return;
        }
        assertThat(run.exit()).isZero();
        assertThat(run.jsonLines()).hasSize(1);
        var actual = run.jsonLines().getFirst();
        assertThat(actual.get("frames")).isEqualTo(expected.get("frames"));
        assertThat(!actual.get("warnings").isEmpty())
                .as(run.err())
                .isEqualTo(expected.get("warningRequired").asBoolean());
        assertThat(actual.get("sessions")).hasSameSizeAs(expected.get("sessions"));
        for (var session : expected.get("sessions")) {
            var found =
                    actual.get("sessions")
                            .valueStream()
                            .filter(one -> one.get("client").equals(session.get("client")))
                            .findFirst()
                            .orElseThrow();
            session.forEachEntry(
                    (key, value) -> assertThat(found.get(key)).as(key).isEqualTo(value));
            List.of("unknownMessages", "malformedMessages", "overlongMessages")
                    .forEach(key -> assertThat(found.get(key).asInt()).as(key).isZero());
        }
    }

    /** A long message is given by its CRC. */
    private static boolean hasTheBytesOf(JsonNode fact, JsonNode line) {
        if (fact.has("hex")) {
            return fact.get("hex").equals(line.get("reencoded"));
        }
        var crc = new CRC32();
        crc.update(HexFormat.of().parseHex(line.get("reencoded").asString()));
        return crc.getValue() == Long.decode(fact.get("crc32").asString());
    }

    private static JsonNode expected() {
        return TestData.json(TestData.realCapture("expected.json"));
    }
}
