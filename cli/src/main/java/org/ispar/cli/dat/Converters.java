package org.ispar.cli.dat;

import java.util.Arrays;
import java.util.Locale;
import org.ispar.core.identity.DataId;
import org.ispar.core.terms.ItemType;
import org.ispar.core.terms.UiEffects;
import org.ispar.core.value.Named;
import org.ispar.dat.container.FileKind;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** How the arguments of {@code ispar dat} are spelled. */
final class Converters {
    private Converters() {}

    /** Hex digits, with or without {@code 0x}. */
    static final class Id implements ITypeConverter<DataId> {
        @Override
        public DataId convert(String text) {
            try {
                return DataId.parse(text);
            } catch (IllegalArgumentException e) {
                throw new TypeConversionException(e.getMessage());
            }
        }
    }

    /** A file by the name that listings give it. */
    static final class File implements ITypeConverter<FileKind> {
        @Override
        public FileKind convert(String text) {
            return Arrays.stream(FileKind.values())
                    .filter(kind -> kind.toString().equalsIgnoreCase(text))
                    .findFirst()
                    .orElseThrow(() ->
                            new TypeConversionException(
                                    "'"
                                            + text
                                            + "' is none of "
                                            + Arrays.toString(FileKind.values())));
        }
    }

    /** An item type, as {@link #bits} reads it. */
    static final class Type implements ITypeConverter<ItemType> {
        @Override
        public ItemType convert(String text) {
            return ItemType.of(bits(text, ItemType.class));
        }
    }

    /** An icon's effects, as {@link #bits} reads them. */
    static final class Effects implements ITypeConverter<UiEffects> {
        @Override
        public UiEffects convert(String text) {
            return UiEffects.of(bits(text, UiEffects.class));
        }
    }

    /** Numbers, in decimal or with {@code 0x}, and names of bits, with commas between. */
    private static int bits(String text, Class<? extends Named> type) {
        return Arrays.stream(text.split(",", -1))
                .mapToInt(word -> bit(word.strip(), type))
                .reduce(0, (some, more) -> some | more);
    }

    private static int bit(String word, Class<? extends Named> type) {
        for (var known : Named.all(type)) {
            if (known.name().orElseThrow().equalsIgnoreCase(word.replace('-', '_'))) {
                return known.value();
            }
        }
        try {
            boolean hex = word.regionMatches(true, 0, "0x", 0, 2);
            return hex
                    ? Integer.parseUnsignedInt(word.substring(2), 16)
                    : Integer.parseUnsignedInt(word);
        } catch (NumberFormatException e) {
            var names =
                    Named.all(type).stream()
                            .map(known -> known.name().orElseThrow().toLowerCase(Locale.ROOT))
                            .toList();
            throw new TypeConversionException(
                    "'" + word + "' is not a number of 32 bits, nor one of " + names);
        }
    }
}
