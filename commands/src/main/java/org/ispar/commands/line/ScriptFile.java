package org.ispar.commands.line;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.ispar.commands.text.TypedPaths;

/** Runs the lines of a file, as retail's {@code loadfile} does. */
final class ScriptFile {
    private static final int MAX_BYTES = 1 << 20;
    private static final ScopedValue<Boolean> IS_LOADING = ScopedValue.newInstance();

    private ScriptFile() {}

    static Reply run(Interpreter interpreter, String name) {
        if (IS_LOADING.isBound()) {
            throw new CommandException("A file of commands can't load another.");
        }
        var lines = read(name);
        var outcomes = new ArrayList<Outcome>();
        for (int at = 0; at < lines.size() && !interpreter.isQuitting(); at++) {
            var line = lines.get(at);
            if (!Interpreter.isSilent(line)) {
                outcomes.add(ScopedValue.where(IS_LOADING, true).call(() -> interpreter.run(line)));
                if (outcomes.getLast() instanceof Outcome.Failed failed) {
                    throw new CommandException(
                            name + ":" + (at + 1) + ": " + failed.error(), failed.cause());
                }
            }
        }
        return new Reply(
                () -> outcomes.stream().flatMap(outcome -> outcome.text().stream()).toList(),
                json -> {
                    json.writeStartArray();
                    for (var outcome : outcomes) {
                        outcome.writeProperties(json.writeStartObject());
                        json.writeEndObject();
                    }
                    json.writeEndArray();
                });
    }

    /** A line that is not UTF-8 is refused when its turn comes. */
    private static List<String> read(String name) {
        try (var in = Files.newInputStream(Path.of(TypedPaths.expanded(name)))) {
            var bytes = in.readNBytes(MAX_BYTES + 1);
            if (bytes.length > MAX_BYTES) {
                throw new CommandException(name + " is larger than 1 MiB.");
            }
            return new String(bytes, StandardCharsets.UTF_8)
                    .replaceFirst("^\uFEFF", "")
                    .lines()
                    .toList();
        } catch (NoSuchFileException _) {
            throw new CommandException("There is no file " + name + ".");
        } catch (IOException | InvalidPathException e) {
            throw new CommandException("Can't read " + name + ": " + e.getMessage());
        }
    }
}
