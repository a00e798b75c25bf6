package org.ispar.dat.record.magic;

import java.util.List;
import org.ispar.core.wire.Windows1252;
import org.ispar.core.wire.WireReader;
import org.ispar.core.wire.WireWriter;
import org.ispar.dat.record.TextHash;

/** How the game hides the text and the formulas of its spells from a casual look. */
final class Scrambling {
    private static final int NAME_MODULUS = 0x12107680;
    private static final int DESCRIPTION_MODULUS = 0xBEADCF45;
    private static final int FORMULA_WORDS = 8;
    private static final int LAST_COMPONENT = 198;

    private Scrambling() {}

    /** Reads a string whose bytes have their nibbles swapped. A last NUL is no part of it. */
    static String read(WireReader in) {
        var text = swapNibbles(in.string());
        return text.endsWith("\0") ? text.substring(0, text.length() - 1) : text;
    }

    static void write(WireWriter out, String text) {
        out.string(swapNibbles(text));
    }

    static List<Integer> readFormula(WireReader in, String name, String description) {
        int key = key(name, description);
        return in.list(FORMULA_WORDS, 4, WireReader::i32).stream()
                .filter(word -> word != 0)
                .map(word -> word - key)
                .map(component ->
                        Integer.compareUnsigned(component, LAST_COMPONENT) > 0
                                ? component & 0xFF
                                : component)
                .toList();
    }

    static void writeFormula(
            WireWriter out, List<Integer> components, String name, String description) {
        if (components.size() > FORMULA_WORDS) {
            throw new IllegalArgumentException(
                    name + " has more than " + FORMULA_WORDS + " components");
        }
        int key = key(name, description);
        for (int i = 0; i < FORMULA_WORDS; i++) {
            out.i32(i < components.size() ? components.get(i) + key : 0);
        }
    }

    private static int key(String name, String description) {
        return Integer.remainderUnsigned(TextHash.of(name), NAME_MODULUS)
                + Integer.remainderUnsigned(TextHash.of(description), DESCRIPTION_MODULUS);
    }

    private static String swapNibbles(String text) {
        var bytes = Windows1252.encode(text);
        for (int i = 0; i < bytes.length; i++) {
            bytes[i] = (byte) (bytes[i] << 4 | (bytes[i] & 0xF0) >> 4);
        }
        return Windows1252.decode(bytes, 0, bytes.length);
    }
}
