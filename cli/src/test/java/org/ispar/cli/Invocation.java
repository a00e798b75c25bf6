package org.ispar.cli;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.ispar.cli.io.Streams;
import org.ispar.fixtures.TestData;
import tools.jackson.databind.JsonNode;

/** One run of the whole command, inside the test's process. */
public record Invocation(int exit, String out, String err) {
    public static Invocation ispar(Object... arguments) {
        return piping("", arguments);
    }

    public static Invocation piping(String input, Object... arguments) {
        return piping(input.getBytes(StandardCharsets.UTF_8), Map.of(), arguments);
    }

    public static Invocation piping(
            byte[] input, Map<String, String> environment, Object... arguments) {
        var out = new ByteArrayOutputStream();
        var err = new ByteArrayOutputStream();
        var streams = Streams.of(new ByteArrayInputStream(input), out, err, environment);
        int exit =
                new Main(streams)
                        .run(Arrays.stream(arguments).map(String::valueOf).toArray(String[]::new));
        return new Invocation(
                exit, out.toString(StandardCharsets.UTF_8), err.toString(StandardCharsets.UTF_8));
    }

    public List<JsonNode> jsonLines() {
        return out.lines().map(TestData::json).toList();
    }
}
