package org.ispar.cli.decode;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.Reader;
import java.util.HexFormat;
import java.util.function.BooleanSupplier;
import java.util.regex.Pattern;
import org.ispar.core.value.Bytes;
import org.jspecify.annotations.Nullable;

/** Reads lines of hex as people paste them, and keeps no more of one than a message can hold. */
final class HexLines {
    /** More than the protocol can carry in one message: 65,535 fragments of 448 bytes. */
    static final int MAX_BYTES = 32 << 20;

    static final String HEX_DUMP =
            "it starts with an offset, as a row of a hex dump does. Give each message's bytes alone, on one line: xxd -p -c 0, or Wireshark's Copy as a Hex Stream";

    /** A round number with leading zeros, which no opcode looks like: its low byte comes first. */
    private static final Pattern OFFSET =
            Pattern.compile("(0x)?(00\\p{XDigit}{1,5}|0\\p{XDigit}{2})0:?\\s.*", Pattern.DOTALL);

    private static final int LONGEST_OFFSET = "0x00000000: ".length();
    private static final int END = -1;

    /** The bytes of a line that isn't blank, or else what is wrong with it. */
    record Line(long number, Bytes bytes, @Nullable String problem) {}

    private final Reader source;
    private final BooleanSupplier beforeWaiting;
    private final char[] buffer = new char[1 << 14];
    private int cursor;
    private int filled;
    private long lineNumber;
    private boolean followsReturn;

    /** Asks {@code beforeWaiting} whether to go on each time that it needs more input. */
    HexLines(Reader source, BooleanSupplier beforeWaiting) {
        this.source = source;
        this.beforeWaiting = beforeWaiting;
    }

    /** Null at the end of the input. */
    @Nullable Line next() throws IOException {
        while (filled != END) {
            lineNumber++;
            var digits = new Digits();
            for (int character = read();
                    character != END && character != '\n';
                    character = read()) {
                digits.accept((char) character);
            }
            if (!digits.isBlank()) {
                return digits.toLine(lineNumber);
            }
        }
        return null;
    }

    /** The next character, with each kind of line end as a line feed. */
    private int read() throws IOException {
        int character = readRaw();
        if (character == '\n' && followsReturn) {
            character = readRaw();
        }
        followsReturn = character == '\r';
        return followsReturn ? '\n' : character;
    }

    private int readRaw() throws IOException {
        if (cursor == filled) {
            cursor = 0;
            filled = beforeWaiting.getAsBoolean() ? source.read(buffer) : END;
        }
        return filled == END ? END : buffer[cursor++];
    }

    /** One line, as it comes in. */
    private static final class Digits {
        private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        private final StringBuilder start = new StringBuilder();
        private long column;
        private int highDigit = END;
        private boolean blank = true;
        private @Nullable String problem;

        void accept(char character) {
            column++;
            if (start.length() < LONGEST_OFFSET && !(blank && Character.isWhitespace(character))) {
                start.append(character);
            }
            if (problem != null || Character.isWhitespace(character)) {
                return;
            }
            blank = false;
            if (HexFormat.isHexDigit(character)) {
                acceptDigit(HexFormat.fromHexDigit(character));
            } else if (Character.toLowerCase(character) == 'x'
                    && highDigit == 0
                    && bytes.size() == 0) {
                highDigit = END;
            } else if (character != ':' && character != '-') {
                problem = "not hex: '" + character + "' at column " + column;
            }
        }

        boolean isBlank() {
            return blank;
        }

        Line toLine(long number) {
            if (OFFSET.matcher(start).matches()) {
                problem = HEX_DUMP;
            } else if (problem == null && highDigit != END) {
                problem = "not whole bytes: the number of hex digits is odd";
            }
            return new Line(
                    number,
                    problem == null ? Bytes.copyOf(bytes.toByteArray()) : Bytes.EMPTY,
                    problem);
        }

        private void acceptDigit(int digit) {
            if (highDigit == END) {
                highDigit = digit;
            } else if (bytes.size() == MAX_BYTES) {
                problem = "longer than any message: over " + MAX_BYTES + " bytes";
            } else {
                bytes.write(highDigit << 4 | digit);
                highDigit = END;
            }
        }
    }
}
