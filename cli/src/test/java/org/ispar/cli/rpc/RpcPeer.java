package org.ispar.cli.rpc;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.FutureTask;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.ispar.cli.Main;
import org.ispar.cli.io.Streams;
import org.ispar.commands.json.JsonLines;
import org.ispar.commands.json.JsonValues;
import org.ispar.fixtures.TestData;
import tools.jackson.databind.JsonNode;

/** A program's end of {@code ispar rpc}, which runs in the test's process, over real pipes. */
final class RpcPeer implements AutoCloseable {
    /** All that has been read, in order. */
    final List<JsonNode> messages = new ArrayList<>();

    private final OutputStream requests;
    private final BufferedReader answers;
    private final ByteArrayOutputStream err = new ByteArrayOutputStream();
    private final FutureTask<Integer> run;

    RpcPeer(Map<String, String> environment, String... flags) throws IOException {
        var in = Pipe.open();
        var out = Pipe.open();
        requests = Channels.newOutputStream(in.sink());
        answers = new BufferedReader(Channels.newReader(out.source(), UTF_8));
        var streams =
                Streams.of(
                        Channels.newInputStream(in.source()),
                        Channels.newOutputStream(out.sink()),
                        err,
                        environment);
        run =
                new FutureTask<>(() -> {
                    try (var _ = out.sink()) {
                        return new Main(streams)
                                .run(
                                        Stream.concat(Stream.of("rpc"), Stream.of(flags))
                                                .toArray(String[]::new));
                    }
                });
        Thread.ofPlatform().daemon().start(run);
    }

    static String request(Object id, String method, Object... words) {
        return JsonLines.text(json ->
                JsonValues.write(
                        json,
                        Map.of(
                                "jsonrpc",
                                "2.0",
                                "id",
                                id,
                                "method",
                                method,
                                "params",
                                List.of(words))));
    }

    void send(String line) throws IOException {
        requests.write((line + "\n").getBytes(UTF_8));
    }

    void send(Object id, String method, Object... words) throws IOException {
        send(request(id, method, words));
    }

    JsonNode call(String method, Object... words) throws IOException {
        var id = "call " + messages.size();
        send(id, method, words);
        return answerTo(id);
    }

    JsonNode answerTo(Object id) throws IOException {
        return first(message -> message.path("id").asString("").equals(id.toString()));
    }

    JsonNode first(Predicate<JsonNode> wanted) throws IOException {
        for (int at = 0; ; at++) {
            var message = at < messages.size() ? messages.get(at) : next();
            if (wanted.test(message)) {
                return message;
            }
        }
    }

    JsonNode next() throws IOException {
        messages.add(TestData.json(Objects.requireNonNull(answers.readLine(), err::toString)));
        return messages.getLast();
    }

    void stopReading() throws IOException {
        answers.close();
    }

    int awaitExit() throws Exception {
        return run.get();
    }

    String err() {
        return err.toString(UTF_8);
    }

    @Override
    public void close() throws IOException {
        requests.close();
        answers.close();
        assertThat(run).succeedsWithin(Duration.ofMinutes(1));
    }
}
