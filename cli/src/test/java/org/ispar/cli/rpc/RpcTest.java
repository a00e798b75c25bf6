package org.ispar.cli.rpc;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.ispar.cli.rpc.RpcPeer.request;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ispar.cli.Invocation;
import org.ispar.client.ConnectOptions;
import org.ispar.client.Ispar;
import org.ispar.fixtures.TestData;
import org.ispar.practice.host.LoopbackHost;
import org.ispar.practice.server.ServerOptions;
import org.ispar.practice.worldfile.WorldFile;
import org.ispar.protocol.transport.LinkConditions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The whole command, over real pipes and sockets. */
class RpcTest {
    @Test
    void aWalkGoesOnWhileOthersAreAnsweredUntilItIsCancelled() throws Exception {
        try (var rpc = new RpcPeer(Map.of())) {
            rpc.send(7, "walk", 500);
            assertThat(rpc.call("status").at("/result/name").asString()).isEqualTo("Traveller");
            assertThat(rpc.messages).hasSize(1);

            // A string is not the number.
            rpc.send("{\"id\":8,\"method\":\"$/cancelRequest\",\"params\":{\"id\":\"7\"}}");
            assertThat(rpc.answerTo(8).get("result").asBoolean()).isFalse();
            rpc.send("{\"jsonrpc\":\"2.0\",\"method\":\"$/cancelRequest\",\"params\":{\"id\":7}}");

            assertThat(rpc.answerTo(7).at("/error/data/reason").asString()).isEqualTo("cancelled");
            assertThat(rpc.call("face", "east").at("/result/heading").asDouble())
                    .isBetween(89.0, 91.0);
        }
    }

    @Test
    void aResultIsTheConsoles() {
        var console =
                Invocation.piping("inventory\nshop Mara\n", "console", "--json")
                        .jsonLines()
                        .stream()
                        .filter(line -> line.has("command"))
                        .toList();
        var answers = piping(request(1, "inventory"), request(2, "shop", "Mara")).jsonLines();

        assertThat(answers.get(0).get("result").findValuesAsString("name"))
                .isNotEmpty()
                .isEqualTo(console.get(0).get("result").findValuesAsString("name"));
        assertThat(answers.get(1).get("result")).isEqualTo(console.get(1).get("result"));
        assertThat(answers.get(1).get("funds")).isNotNull().isEqualTo(console.get(1).get("funds"));
    }

    @Test
    void actionsQueueInTheOrderOfTheirRequestsAndTheEndOfInputWaitsForThem() {
        var texts = IntStream.range(0, 50).mapToObj(number -> "line " + number).toList();
        var lines =
                Stream.concat(
                        Stream.of(request(0, "subscribe", "chat")),
                        texts.stream().map(text -> request(text, "say", text)));

        var run = piping(lines.toArray(String[]::new));

        assertThat(run.exit()).isZero();
        assertThat(run.jsonLines())
                .filteredOn(line -> line.at("/params/kind").asString("").equals("speech"))
                .map(line -> line.at("/params/text").asString())
                .isEqualTo(texts);
        assertThat(run.jsonLines()).filteredOn(line -> line.has("result")).hasSize(51);
    }

    @Test
    void aFailureHasItsReasonAndTheServersCode() throws Exception {
        try (var rpc = new RpcPeer(Map.of())) {
            assertThat(rpc.call("tell", "Nobody At All", "hello").at("/error/data"))
                    .isEqualTo(
                            TestData.json(
                                    "{\"reason\":\"refused\",\"code\":1323,\"codeName\":\"characterNotAvailable\"}"));
            assertThat(rpc.call("get", "moon").at("/error/data/reason").asString())
                    .isEqualTo("impossible");
            assertThat(
                            rpc.call("expect", "seen", "moon", "within", 0)
                                    .at("/error/data/reason")
                                    .asString())
                    .isEqualTo("timedOut");
        }
    }

    @Test
    void aMalformedLineGetsTheStandardErrorAndHarmsNothing() throws Exception {
        var codes = new LinkedHashMap<String, Integer>();
        for (var line :
                List.of(
                        "look",
                        "{\"id\":1",
                        "{} {}",
                        "{\"id\":1,\"id\":2}",
                        "[1e9999999999]",
                        "[".repeat(100_000),
                        "\"" + "a".repeat(RpcServer.MAX_LINE_LENGTH) + "\"",
                        "@passwd old hunter2")) {
            codes.put(line, -32700);
        }
        for (var line :
                List.of(
                        "7",
                        "null",
                        "[]",
                        "{}",
                        "{\"id\":{},\"method\":\"where\"}",
                        "{\"jsonrpc\":\"1.0\",\"id\":1,\"method\":\"where\"}",
                        "{\"id\":1,\"method\":\"say\",\"params\":\"hi\"}")) {
            codes.put(line, -32600);
        }
        for (var line :
                List.of(
                        request(1, "fly"),
                        request(1, ""),
                        request(1, "say hello"),
                        request(1, "passwd", "old", "hunter2"))) {
            codes.put(line, -32601);
        }
        for (var line :
                List.of(
                        request(1, "drop"),
                        request(1, "say", true),
                        request(1, "wait", "long"),
                        request(1, "subscribe", "weather"),
                        request(1, "$/cancelRequest"),
                        "{\"id\":1,\"method\":\"say\",\"params\":{\"text\":\"hi\"}}")) {
            codes.put(line, -32602);
        }
        try (var rpc = new RpcPeer(Map.of())) {
            for (var each : codes.entrySet()) {
                rpc.send(each.getKey());
                assertThat(rpc.next().at("/error/code").asInt())
                        .as("%.80s", each.getKey())
                        .isEqualTo(each.getValue());
            }
            assertThat(rpc.call("where").has("result")).isTrue();
            assertThat(rpc.messages.toString() + rpc.err()).doesNotContain("hunter2");
        }
    }

    @Test
    void aBatchIsAnsweredAsOneAndANotificationNotAtAll() {
        var notification = "{\"method\":\"where\"}";
        var run =
                piping(
                        "\uFEFF" + notification + "\r",
                        "[" + notification + "]",
                        "[%s,%s,5,{\"id\":null,\"method\":\"version\"}]\r"
                                .formatted(request(1.5, "wait", 0), notification));

        assertThat(run.jsonLines())
                .singleElement()
                .satisfies(batch ->
                        assertThat(
                                        batch.valueStream()
                                                .map(answer ->
                                                        answer.get("id")
                                                                + " "
                                                                + answer.has("result")))
                                .containsExactly("1.5 true", "null false", "null true"));
    }

    @Test
    void onlyWhatIsSubscribedToComesAndBeforeTheAnswerOfItsCause() throws Exception {
        try (var rpc = new RpcPeer(Map.of())) {
            rpc.call("subscribe", "objectMoved", "chat");
            assertThat(rpc.call("unsubscribe", "chat").get("result").toString())
                    .isEqualTo("[\"objectMoved\"]");
            rpc.call("say", "unheard");
            rpc.call("drop", "Yew Bow");

            assertThat(rpc.messages)
                    .filteredOn(message -> message.has("method"))
                    .isNotEmpty()
                    .allSatisfy(message -> {
                        assertThat(message.get("method").asString()).isEqualTo("event");
                        assertThat(message.at("/params/event").asString()).isEqualTo("objectMoved");
                        assertThat(message.at("/params/object/name").asString())
                                .isEqualTo("Yew Bow");
                    });
        }
    }

    @Test
    void noEventShowsAPassword() {
        var run =
                piping(
                        request(1, "subscribe", "*"),
                        request(2, "say", "oops @passwd old hunter2"),
                        request(3, "@passwd", "old", "hunter2"));

        assertThat(run.out())
                .contains("\"event\":\"message\"", "oops @passwd ***")
                .doesNotContain("hunter2")
                .doesNotContainIgnoringCase(HexFormat.of().formatHex("hunter2".getBytes(UTF_8)));
    }

    @Test
    void pastTheBoundARequestIsRefusedAndQuitCancelsTheRest() throws Exception {
        try (var rpc = new RpcPeer(Map.of())) {
            for (int id = 0; id < RpcMethods.MOST_RUNNING; id++) {
                rpc.send(id, "wait", 3600);
            }
            assertThat(rpc.call("where").at("/error/message").asString())
                    .contains("unfinished already");
            rpc.send("{\"method\":\"$/cancelRequest\",\"params\":{\"id\":0}}");
            rpc.answerTo(0);

            assertThat(rpc.call("quit").has("result")).isTrue();
            for (int id = 0; id < RpcMethods.MOST_RUNNING; id++) {
                assertThat(rpc.answerTo(id).at("/error/data/reason").asString())
                        .isEqualTo("cancelled");
            }
            assertThat(rpc.awaitExit()).isZero();
        }
    }

    @Test
    void aReaderThatPausesIsToldWhatItMissedAndLosesNoAnswer() throws Exception {
        try (var server =
                LoopbackHost.start(
                        WorldFile.builtIn(), ServerOptions.DEFAULT, 0, LinkConditions.PERFECT)) {
            var address = "127.0.0.1:" + server.address().getPort();
            try (var rpc =
                            new RpcPeer(
                                    Map.of("ISPAR_PASSWORD", "made-up"),
                                    "--server",
                                    address,
                                    "--account",
                                    "aldric");
                    var neighbour =
                            Ispar.connect(ConnectOptions.server(address, "brenna", "made-up"))) {
                rpc.call("subscribe", "chat");
                int tells = 6000;
                for (int number = 1; number <= tells; number++) {
                    neighbour.tell("Aldric", "tell " + number + " " + "x".repeat(100)).await();
                }
                rpc.send("meanwhile", "say", "still here");
                neighbour.tell("Aldric", "the last").await();

                rpc.first(message -> message.at("/params/text").asString("").equals("the last"));
                assertThat(rpc.answerTo("meanwhile").has("result")).isTrue();
                long missed =
                        rpc.messages.stream()
                                .mapToLong(message -> message.at("/params/count").asLong(0))
                                .sum();
                assertThat(missed).isPositive();
                assertThat(rpc.messages)
                        .filteredOn(
                                message -> message.at("/params/kind").asString("").equals("tell"))
                        .hasSize(tells + 1 - (int) missed);
            }
        }
    }

    @Test
    void aReaderThatLeavesEndsTheSession() throws Exception {
        try (var rpc = new RpcPeer(Map.of())) {
            rpc.send(1, "wait", 3600);
            rpc.stopReading();
            rpc.send(2, "where");

            assertThat(rpc.awaitExit()).isEqualTo(1);
        }
    }

    @Test
    void aPluginRunsCommandsAndGivesAValue(@TempDir Path home) throws Exception {
        Files.writeString(
                Files.createDirectories(home.resolve("plugins")).resolve("Purse.java"),
                """
                class Purse implements Plugin {
                    public void start(PluginContext context) {
                        context.commandWithResult("purse", "Reports.", words -> {
                            context.print("counting");
                            var name = context.run("status").at("name").orElseThrow();
                            return CommandResult.of("Rich.", Map.of("of", name, "said", List.of(context.run("say", words).at().orElseThrow())));
                        });
                        context.command("shout", "Fails.", _ -> context.run("tell Nobody hello").text());
                        context.command("again", "Calls itself.", _ -> context.run("again").text());
                        context.commandWithResult("odd", "Gives no JSON.", _ -> CommandResult.of("", new Object()));
                    }
                }
                """);
        try (var rpc = new RpcPeer(Map.of("ISPAR_HOME", home.toString()))) {
            rpc.call("subscribe", "plugin");

            assertThat(rpc.call("purse", "'a' b").get("result"))
                    .isEqualTo(TestData.json("{\"of\":\"Traveller\",\"said\":[\"'a' b\"]}"));
            assertThat(rpc.messages)
                    .anyMatch(message -> message.at("/params/plugin").asString("").equals("Purse"));
            assertThat(rpc.call("shout").at("/error/data/codeName").asString())
                    .isEqualTo("characterNotAvailable");
            assertThat(rpc.call("again").at("/error/message").asString()).contains("call itself");
            assertThat(rpc.call("odd").at("/error/message").asString())
                    .contains("can't hold a java.lang.Object");
        }
    }

    private static Invocation piping(String... lines) {
        return Invocation.piping(String.join("\n", lines), "rpc");
    }
}
