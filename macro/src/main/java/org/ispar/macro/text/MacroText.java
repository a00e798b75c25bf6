package org.ispar.macro.text;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.regex.Pattern;
import org.ispar.macro.MacroFileException;

/**
 * The whole text of one of the macro's files.
 *
 * @param name what messages call it
 */
public record MacroText(String name, String text) {
    /** The largest real profile has 45 kB, and the largest route 23 kB. */
    public static final int MAX_BYTES = 8 << 20;

    private static final String BYTE_ORDER_MARK = "\uFEFF";
    private static final Pattern META = Pattern.compile("\\d+\\R+CondAct\\R");

    public MacroText {
        text = text.startsWith(BYTE_ORDER_MARK) ? text.substring(1) : text;
    }

    public static MacroText read(Path file) throws IOException {
        if (Files.isDirectory(file)) {
            throw new MacroFileException(file + ": this is a folder, not a file");
        }
        try (var in = Files.newInputStream(file)) {
            return decode(file.toString(), in.readNBytes(MAX_BYTES + 1));
        }
    }

    /** A file that is shipped beside a class. */
    public static MacroText shipped(Class<?> owner, String name) {
        try (var in = Objects.requireNonNull(owner.getResourceAsStream(name))) {
            return decode(name, in.readAllBytes());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public MacroFileException mistake(int line, String cause) {
        return new MacroFileException(name + ":" + line + ": " + cause);
    }

    /** Players keep metas in the same folder as their profiles and routes. */
    public void refuseMeta() throws MacroFileException {
        if (META.matcher(text).lookingAt()) {
            throw mistake(
                    1,
                    "this is a VTank meta, and Ispar doesn't run metas. It takes loot profiles (.utl) and routes (.nav, .af)");
        }
    }

    private static MacroText decode(String name, byte[] bytes) throws MacroFileException {
        if (bytes.length > MAX_BYTES) {
            throw new MacroFileException(
                    name
                            + ": the file is larger than "
                            + (MAX_BYTES >> 20)
                            + " MiB, the most that is read");
        }
        var decoded = CharBuffer.allocate(bytes.length);
        var result =
                StandardCharsets.UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes), decoded, true);
        var file = new MacroText(name, decoded.flip().toString());
        if (result.isError() || file.text.indexOf('\0') >= 0) {
            int line = result.isError() ? (int) (file.text + " ").lines().count() : 1;
            throw file.mistake(
                    line,
                    "this is not UTF-8 text. If it is UTF-16 or Windows-1252 (ANSI), save it as UTF-8");
        }
        return file;
    }
}
