package org.ispar.protocol.message;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** The tables beside these tests. */
final class Resources {
    private Resources() {}

    /** The words of each line that is no comment. An indented line continues the one before. */
    static List<List<String>> words(String name) {
        try (var file = Resources.class.getResourceAsStream(name)) {
            return new String(file.readAllBytes(), StandardCharsets.UTF_8)
                    .replaceAll("\\R +", " ")
                    .lines()
                    .filter(line -> !line.startsWith("#"))
                    .map(line -> List.of(line.split(" ")))
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
