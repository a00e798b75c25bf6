package org.ispar.commands.source;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.ispar.core.wire.Windows1252;

/** A source file as editors save it, and as the compiler is given it. */
final class SourceText {
    /** Every package of the API but the test kit's. */
    static final List<String> IMPORTED =
            List.of(
                    "org.ispar.capture",
                    "org.ispar.client",
                    "org.ispar.client.abilities",
                    "org.ispar.commands.plugin",
                    "org.ispar.core.identity",
                    "org.ispar.core.space",
                    "org.ispar.core.terms",
                    "org.ispar.core.value",
                    "org.ispar.macro",
                    "org.ispar.macro.hunt",
                    "org.ispar.macro.loot",
                    "org.ispar.macro.route",
                    "org.ispar.world",
                    "org.ispar.world.entities",
                    "org.ispar.world.events",
                    "org.ispar.world.history",
                    "org.ispar.world.objects",
                    "org.ispar.world.player");

    /** Far more than javac can fit in one class. */
    private static final int MAX_BYTES = 4 << 20;

    private static final Pattern PACKAGE =
            Pattern.compile("(?:\\s++|//[^\\n]*+|/\\*(?s:.*?)\\*/)*+package\\s[^;]*;");

    private SourceText() {}

    static String read(Path file) throws IOException {
        byte[] bytes;
        try (var in = Files.newInputStream(file)) {
            bytes = in.readNBytes(MAX_BYTES + 1);
        }
        if (bytes.length > MAX_BYTES) {
            throw new IOException("it is larger than " + (MAX_BYTES >> 20) + " MiB");
        }
        var text = decode(bytes);
        if (text.indexOf('\0') >= 0) {
            throw new IOException("it is not Java source, nor any text");
        }
        return text.replaceFirst("^\uFEFF", "").replaceFirst("^#!", "//");
    }

    /** The imports share a line with what is there, so that line numbers hold. */
    static String withImports(String source) {
        var declaration = PACKAGE.matcher(source);
        int at = declaration.lookingAt() ? declaration.end() : 0;
        var imports =
                IMPORTED.stream()
                        .map(name -> "import " + name + ".*;")
                        .collect(Collectors.joining("", "import module java.base;", ""));
        return source.substring(0, at) + imports + source.substring(at);
    }

    private static String decode(byte[] bytes) {
        if (bytes.length >= 2 && (bytes[0] & 0xFF) + (bytes[1] & 0xFF) == 0xFF + 0xFE) {
            return new String(bytes, StandardCharsets.UTF_16);
        }
        try {
            return StandardCharsets.UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
        } catch (CharacterCodingException _) {
            return Windows1252.decode(bytes, 0, bytes.length);
        }
    }
}
