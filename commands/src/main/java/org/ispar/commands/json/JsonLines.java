package org.ispar.commands.json;

import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.function.Consumer;
import org.ispar.commands.text.SafeText;
import org.ispar.core.wire.WireReader;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.PrettyPrinter;
import tools.jackson.core.SerializableString;
import tools.jackson.core.StreamWriteConstraints;
import tools.jackson.core.StreamWriteFeature;
import tools.jackson.core.io.CharacterEscapes;
import tools.jackson.core.io.SerializedString;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonWriteFeature;
import tools.jackson.core.util.DefaultPrettyPrinter;

/**
 * Writes one JSON object a line, in UTF-8. It never closes its stream, and is for one thread at a
 * time.
 */
public final class JsonLines {
    private static final JsonFactory FACTORY =
            JsonFactory.builder()
                    .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
                    // A server's text may hold half a surrogate pair, which only an escape can
                    // carry.
                    .disable(JsonWriteFeature.COMBINE_UNICODE_SURROGATES_IN_UTF8)
                    .streamWriteConstraints(
                            StreamWriteConstraints.builder()
                                    .maxNestingDepth(4 * WireReader.MAX_DEPTH)
                                    .build())
                    .characterEscapes(new ControlEscapes())
                    .rootValueSeparator("")
                    .build();

    private final JsonGenerator json;

    public JsonLines(OutputStream out) {
        json = FACTORY.createGenerator(ObjectWriteContext.empty(), out);
    }

    /** One value as text. */
    public static String text(Consumer<JsonGenerator> value) {
        return new String(utf8(value), StandardCharsets.UTF_8);
    }

    /** One value as bytes. */
    public static byte[] utf8(Consumer<JsonGenerator> value) {
        var bytes = new ByteArrayOutputStream();
        try (var json = new JsonLines(bytes).json) {
            value.accept(json);
        }
        return bytes.toByteArray();
    }

    /** One value as text over many lines, for a file that people may edit. */
    public static String indented(Consumer<JsonGenerator> value) {
        var bytes = new ByteArrayOutputStream();
        try (var json = FACTORY.createGenerator(new Indenting(), bytes)) {
            value.accept(json);
        }
        return bytes.toString(StandardCharsets.UTF_8);
    }

    /** Writes an object with the given properties. It may wait in a buffer until {@link #flush}. */
    public void line(Consumer<JsonGenerator> properties) {
        properties.accept(beginLine());
        endLine();
    }

    /** Opens the line's object, for a line that is written in several steps. */
    public JsonGenerator beginLine() {
        return json.writeStartObject();
    }

    public void endLine() {
        json.writeEndObject().writeRaw('\n');
    }

    public void flush() {
        json.flush();
    }

    private static final class Indenting extends ObjectWriteContext.Base {
        @Override
        public PrettyPrinter getPrettyPrinter() {
            return new DefaultPrettyPrinter();
        }
    }

    /** JSON itself lets through some characters that a terminal would obey. */
    private static final class ControlEscapes extends CharacterEscapes {
        private static final long serialVersionUID = 1L;
        private static final int DELETE = 0x7F;

        @Override
        public int[] getEscapeCodesForAscii() {
            var codes = standardAsciiEscapesForJSON();
            codes[DELETE] = ESCAPE_STANDARD;
            return codes;
        }

        @Override
        public @Nullable SerializableString getEscapeSequence(int character) {
            return SafeText.isControl(character)
                    ? new SerializedString("\\u%04X".formatted(character))
                    : null;
        }
    }
}
