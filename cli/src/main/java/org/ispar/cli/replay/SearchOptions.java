package org.ispar.cli.replay;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.protocol.message.MessageType;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** The flags that filter {@code --messages} and {@code --objects}. */
final class SearchOptions {
    private static final int HEX = 16;

    @Option(
            names = "--opcode",
            paramLabel = "OPCODE",
            split = ",",
            description =
                    "Only this message, event or action, in hex (0xF745) or by Ispar's or ACE's name (Appraise, IdentifyObject); or the objects that it names.")
    private List<String> opcodes = new ArrayList<>();

    @Option(
            names = "--guid",
            paramLabel = "GUID",
            split = ",",
            converter = GuidConverter.class,
            description = "Only this object, or the messages that name it.")
    private List<ObjectGuid> guids = new ArrayList<>();

    @Option(
            names = "--text",
            paramLabel = "TEXT",
            description = "Only what holds this text, in any case.")
    private List<String> phrases = new ArrayList<>();

    /** Throws {@link IllegalArgumentException} for an opcode that is neither hex nor a name. */
    ReplayFilter toSearch(ContentFilter content) {
        return new ReplayFilter(
                opcodes.stream()
                        .flatMap(text -> codesOf(text.strip()).stream())
                        .collect(Collectors.toSet()),
                Set.copyOf(guids),
                phrases.stream().map(phrase -> phrase.toLowerCase(Locale.ROOT)).toList(),
                content);
    }

    private static List<Integer> codesOf(String text) {
        if (text.matches("(?i)(0x)?[0-9a-f]{1,8}")) {
            return List.of(Integer.parseUnsignedInt(text.replaceFirst("(?i)^0x", ""), HEX));
        }
        var codes = MessageType.named(text).stream().map(MessageType::code).toList();
        if (codes.isEmpty()) {
            throw new IllegalArgumentException(
                    "'"
                            + text
                            + "' is no opcode: give hex digits, as in 0xF745, or a message's name, as in CreateObject");
        }
        return codes;
    }

    static final class GuidConverter implements ITypeConverter<ObjectGuid> {
        @Override
        public ObjectGuid convert(String text) {
            try {
                return ObjectGuid.parse(text);
            } catch (IllegalArgumentException e) {
                throw (TypeConversionException)
                        new TypeConversionException(e.getMessage()).initCause(e);
            }
        }
    }
}
