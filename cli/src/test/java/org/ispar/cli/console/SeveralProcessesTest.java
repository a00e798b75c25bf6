package org.ispar.cli.console;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.ispar.cli.Child;
import org.ispar.commands.settings.SettingsFile;
import org.jline.reader.LineReader;
import org.jline.reader.LineReaderBuilder;
import org.jline.terminal.impl.DumbTerminal;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SeveralProcessesTest {
    private static final int PROCESSES = 4;
    private static final int CHANGES = 40;
    private static final int HISTORY_LINES = 200;

    /** Changes the settings and the history of a folder, once it is told to start. */
    static final class SavingProcess {
        private SavingProcess() {}

        static void main(String[] arguments) throws IOException {
            var folder = Path.of(arguments[0]);
            var history = new PromptHistory(folder.resolve("history"));
            history.attach(
                    LineReaderBuilder.builder()
                            .terminal(
                                    new DumbTerminal(
                                            InputStream.nullInputStream(),
                                            OutputStream.nullOutputStream()))
                            .variable(LineReader.HISTORY_FILE, folder.resolve("history"))
                            .variable(LineReader.HISTORY_FILE_SIZE, HISTORY_LINES)
                            .build());
            IO.println("ready");
            var name = IO.readln();
            var settings = new SettingsFile(folder.resolve("settings.json"), IO::println);
            changesOf(name).forEach(key -> settings.update(values -> values.put(key, "yes")));
            changesOf(name).forEach(history::add);
        }
    }

    @Test
    void noProcessLosesAnothersSettingsOrHistory(@TempDir Path folder) throws Exception {
        // Each process will find the one damaged, and have to shorten the other.
        Files.writeString(folder.resolve("settings.json"), "{");
        Files.write(
                folder.resolve("history"),
                IntStream.range(0, HISTORY_LINES + CHANGES).mapToObj(i -> "1:old " + i).toList());
        var children = new ArrayList<Child>();
        var expected = new ArrayList<String>();
        try {
            while (children.size() < PROCESSES) {
                children.add(new Child(SavingProcess.class, 64, folder.toString()));
            }
            children.forEach(child -> child.lineWith("ready"));
            for (var child : children) {
                child.type("p" + child.pid());
                expected.addAll(changesOf("p" + child.pid()));
            }
            for (var child : children) {
                assertThat(child.awaitExit()).isZero();
            }
        } finally {
            children.forEach(Child::close);
        }

        assertThat(new SettingsFile(folder.resolve("settings.json"), _ -> {}).all())
                .containsOnlyKeys(expected);
        assertThat(Files.readAllLines(folder.resolve("history")))
                .map(line -> line.split(":")[1])
                .containsAll(expected)
                .doesNotContain("old 0");
        assertThat(folder.resolve("settings.json.damaged")).hasContent("{");
        assertThat(folder.resolve("settings.json.damaged-2")).doesNotExist();
    }

    private static List<String> changesOf(String name) {
        return IntStream.range(0, CHANGES).mapToObj(i -> name + " " + i).toList();
    }
}
