package org.ispar.cli.console;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jline.reader.LineReader;
import org.jline.reader.LineReaderBuilder;
import org.jline.terminal.impl.DumbTerminal;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PromptHistoryTest {
    @Test
    void noLineThatMayHoldAPasswordReachesTheFile(@TempDir Path folder) throws IOException {
        var typed =
                List.of(
                        "look",
                        "passwd hunter1 hunter2",
                        "/passwd hunter1 hunter2",
                        "say @passwd hunter1 hunter2",
                        "@passwd hunter1 hunter2",
                        "tell me @passwd hunter1 hunter2",
                        "t Bob,@passwd hunter1 hunter2",
                        "@unlock hunter2",
                        "/@unlock hunter2",
                        "say goodbye");
        var keys = new ByteArrayInputStream((String.join("\n", typed) + "\n").getBytes(UTF_8));
        var file = folder.resolve("history");
        try (var terminal = new DumbTerminal(keys, OutputStream.nullOutputStream())) {
            var reader =
                    LineReaderBuilder.builder()
                            .terminal(terminal)
                            .variable(LineReader.HISTORY_FILE, file)
                            .history(new PromptHistory(file))
                            .build();
            typed.forEach(line -> assertThat(reader.readLine()).isEqualTo(line));
        }

        assertThat(Files.readString(file)).contains("look", "say goodbye").doesNotContain("hunter");
    }
}
