package org.ispar.cli.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ispar.cli.Invocation.ispar;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ispar.fixtures.TestData;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** Made-up captures with what GDLE and retail's servers do. */
class OtherServersReplayTest {
    @Test
    void answersStandBesideTheirRequestsThoughGdleCountsFromTwo() {
        assertThat(messages("gdle-replay-order"))
                .map(message -> message.get("name").asString())
                .containsSubsequence(
                        "CharacterList",
                        "EnterWorldRequest",
                        "ServerReady",
                        "EnterWorld",
                        "PlayerCreate",
                        "Talk",
                        "HearSpeech");
    }

    @Test
    void aRemovalInAnEnvelopeTakesTheThingAway() {
        var capture = TestData.server("gdle-wrapped-remove.pcap");

        assertThat(ispar("replay", "--json", "--until", "0.145", capture).out()).contains("Opal");
        assertThat(ispar("replay", "--json", capture).out())
                .contains("\"unknownMessages\":0")
                .doesNotContain("Opal");
    }

    @Test
    void anOldConnectionsStragglerTakesNoPlaceInTheNewOne() {
        var expected =
                Stream.of(
                                numbered("old", 30),
                                List.of("new0", "straggler"),
                                numbered("new", 50).subList(1, 50))
                        .flatMap(List::stream)
                        .toList();

        assertThat(chat("retail-old-connection")).isEqualTo(expected);
    }

    @Test
    void aNewConnectionIsNoticedWithoutItsHandshake() {
        assertThat(chat("retail-partial-handshake"))
                .isEqualTo(
                        Stream.concat(numbered("old", 30).stream(), numbered("new", 30).stream())
                                .toList());
    }

    @Test
    void retailsMessagesKeepTheOrderOfTheirPackets() {
        assertThat(chat("retail-two-counters"))
                .containsExactly("first", "second", "third", "fourth", "end");
    }

    @Test
    void asheronsCall2IsNamed() {
        assertThat(ispar("replay", TestData.server("ac2-traffic.pcap")).err())
                .contains("Asheron's Call 2");
    }

    @Test
    void aMessageIsFoundByItsNameInAce() {
        assertThat(
                        ispar(
                                        "replay",
                                        "--opcode",
                                        "ServerMessage",
                                        TestData.server("retail-two-counters.pcap"))
                                .jsonLines())
                .hasSize(5);
    }

    private static List<String> numbered(String prefix, int count) {
        return IntStream.range(0, count).mapToObj(i -> prefix + i).toList();
    }

    private static List<String> chat(String capture) {
        return messages(capture).stream()
                .map(message -> message.at("/fields/text").asString(""))
                .filter(text -> !text.isEmpty())
                .toList();
    }

    private static List<JsonNode> messages(String capture) {
        return ispar("replay", "--messages", TestData.server(capture + ".pcap")).jsonLines();
    }
}
