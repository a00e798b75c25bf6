package org.ispar.practice.worldfile;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.ispar.practice.content.WorldDefinition;
import org.tomlj.Toml;

/** The ways to get a world: the built-in one, a user's file, or text. */
public final class WorldFile {
    /** The newest layout that this reader knows. */
    public static final int SCHEMA = 1;

    /** Two hundred times the built-in world. */
    static final int MAX_BYTES = 4 << 20;

    private static final String BUILT_IN = "practice-world.toml";
    private static final String BYTE_ORDER_MARK = "\uFEFF";

    private static final class BuiltInWorld {
        static final WorldDefinition WORLD = parseBuiltIn();
    }

    private WorldFile() {}

    /** The built-in world's file, for a user to copy and edit. */
    public static String builtInText() {
        try (var in = Objects.requireNonNull(WorldFile.class.getResourceAsStream(BUILT_IN))) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The built-in world, which is parsed once. It is immutable, so many servers share it. */
    public static WorldDefinition builtIn() {
        return BuiltInWorld.WORLD;
    }

    private static WorldDefinition parseBuiltIn() {
        try {
            return parse(BUILT_IN, builtInText());
        } catch (WorldFileException e) {
            throw new IllegalStateException(e);
        }
    }

    public static WorldDefinition read(Path file) throws IOException, WorldFileException {
        try (var in = Files.newInputStream(file)) {
            return read(file.toString(), in);
        }
    }

    public static WorldDefinition read(String file, InputStream in)
            throws IOException, WorldFileException {
        return parse(file, in.readNBytes(MAX_BYTES + 1));
    }

    /** Takes UTF-8, or the UTF-16 with a byte order mark that PowerShell's {@code >} writes. */
    public static WorldDefinition parse(String file, byte[] bytes) throws WorldFileException {
        if (bytes.length > MAX_BYTES) {
            throw new WorldFileException(
                    file,
                    List.of(
                            new WorldFileMistake(
                                    1,
                                    "the file is larger than "
                                            + (MAX_BYTES >> 20)
                                            + " MiB, the most that a world may take")));
        }
        int mark = bytes.length < 2 ? 0 : ByteBuffer.wrap(bytes).getChar();
        var charset = mark == 0xFEFF || mark == 0xFFFE ? UTF_16 : UTF_8;
        var text = CharBuffer.allocate(bytes.length);
        boolean isUndecodable =
                charset.newDecoder().decode(ByteBuffer.wrap(bytes), text, true).isError();
        text.flip();
        if (isUndecodable) {
            int line = 1 + (int) text.chars().filter(c -> c == '\n').count();
            throw new WorldFileException(
                    file,
                    List.of(
                            new WorldFileMistake(
                                    line, "this is not UTF-8 text: save the file as UTF-8")));
        }
        return parse(file, text.toString());
    }

    /**
     * Reads a world from text.
     *
     * @param file what to call the text in a mistake's line
     */
    public static WorldDefinition parse(String file, String text) throws WorldFileException {
        var toml = Toml.parse(text.startsWith(BYTE_ORDER_MARK) ? text.substring(1) : text);
        var mistakes = new ArrayList<WorldFileMistake>();
        toml.errors()
                .forEach(error ->
                        mistakes.add(
                                new WorldFileMistake(
                                        error.position().line(),
                                        String.valueOf(error.getMessage()))));
        // The keys of a table whose heading was refused fall into the table before it.
        var lines = text.lines().toList();
        boolean hasBadHeading =
                mistakes.stream()
                        .anyMatch(mistake ->
                                mistake.line() <= lines.size()
                                        && lines.get(mistake.line() - 1)
                                                .stripLeading()
                                                .startsWith("["));
        var world =
                hasBadHeading
                        ? null
                        : new WorldReader(new Section(toml, "the world", 1, mistakes)).read();
        if (world == null || !mistakes.isEmpty()) {
            throw new WorldFileException(
                    file,
                    mistakes.stream()
                            .distinct()
                            .sorted(Comparator.comparingInt(WorldFileMistake::line))
                            .toList());
        }
        return world;
    }
}
