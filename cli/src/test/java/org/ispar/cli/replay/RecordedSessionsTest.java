package org.ispar.cli.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.ispar.cli.Invocation.ispar;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.stream.Stream;
import org.ispar.fixtures.RecordedSession;
import org.ispar.fixtures.TestData;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;

/** Sessions with the real server, judged by what that server wrote down. */
class RecordedSessionsTest {
    private static final double CENTIMETRE = 0.01;

    @ParameterizedTest
    @MethodSource("org.ispar.fixtures.RecordedSession#all")
    void everyMessageIsCountedAndUnderstood(RecordedSession recorded) {
        var truth = recorded.truth();

        var run = ispar("replay", "--json", recorded.capture());

        var capture = run.jsonLines().getFirst();
        assertThat(run.err()).isEmpty();
        assertThat(capture.get("frames")).isEqualTo(truth.get("frames"));
        assertThat(capture.get("sessions")).hasSize(1);
        var session = capture.at("/sessions/0");
        assertThat(session.get("server").asString()).endsWith(":9000");
        for (var key : List.of("messageCounts", "gameEventCounts", "gameActionCounts")) {
            assertThat(session.get(key)).as(key).isEqualTo(truth.get(key));
        }
        for (var key :
                List.of(
                        "unknownMessages",
                        "malformedMessages",
                        "incompleteMessages",
                        "overlongMessages")) {
            assertThat(session.get(key).asInt()).as(key).isZero();
        }
    }

    @TestFactory
    Stream<DynamicTest> everyCheckpointIsReachedWithNoDats() {
        return checkpoints();
    }

    @TestFactory
    Stream<DynamicTest> everyCheckpointIsReachedWithDats() {
        return checkpoints("--dats", TestData.dat(""));
    }

    private static Stream<DynamicTest> checkpoints(Object... flags) {
        return RecordedSession.all().stream()
                .flatMap(recorded ->
                        recorded.truth()
                                .get("checkpoints")
                                .valueStream()
                                .map(checkpoint ->
                                        DynamicTest.dynamicTest(
                                                recorded
                                                        + " after '"
                                                        + checkpoint.get("after").asString()
                                                        + "'",
                                                () -> {
                                                    var arguments =
                                                            new ArrayList<Object>(
                                                                    List.of(
                                                                            "replay",
                                                                            "--json",
                                                                            recorded.capture(),
                                                                            "--until",
                                                                            checkpoint.get(
                                                                                    "until")));
                                                    arguments.addAll(List.of(flags));
                                                    check(
                                                            ispar(arguments.toArray())
                                                                    .jsonLines()
                                                                    .getFirst()
                                                                    .at("/sessions/0/world"),
                                                            checkpoint);
                                                })));
    }

    private static void check(JsonNode world, JsonNode checkpoint) {
        var objects = new HashMap<JsonNode, JsonNode>();
        world.get("objects").forEach(object -> objects.put(object.get("guid"), object));
        for (var key : List.of("player", "contents", "shortcuts")) {
            assertThat(world.get(key)).as(key).isEqualTo(checkpoint.get(key));
        }
        assertThat(checkpoint.get("gone").valueStream().filter(objects::containsKey))
                .as("gone")
                .isEmpty();
        for (var expected : checkpoint.get("objects")) {
            var actual = objects.get(expected.get("guid"));
            assertThat(actual).as("%s", expected).isNotNull();
            expected.forEachEntry((key, value) -> checkField(actual, key, value));
        }
    }

    private static void checkField(JsonNode object, String key, JsonNode expected) {
        var what = key + " of " + object;
        if (expected.isNull()) {
            assertThat(object.hasNonNull(key)).as("no %s", what).isFalse();
        } else if (key.equals("position")) {
            assertThat(object.at("/position/cell")).as("%s", what).isEqualTo(expected.get("cell"));
            for (var axis : List.of("x", "y", "z")) {
                assertThat(object.get(key).get(axis).asDouble())
                        .as("%s", what)
                        .isCloseTo(expected.get(axis).asDouble(), within(CENTIMETRE));
            }
        } else {
            assertThat(object.get(key)).as("%s", what).isEqualTo(expected);
        }
    }
}
