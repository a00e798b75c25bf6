package org.ispar.core.wire;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.ispar.core.identity.CellId;
import org.ispar.core.identity.DataId;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.space.Frame;
import org.ispar.core.space.Position;
import org.ispar.core.space.Quaternion;
import org.ispar.core.space.Vector3;
import org.ispar.core.value.Bytes;

/**
 * A cursor over one message or record. Whatever doesn't fit throws {@link WireException}. It is not
 * final, so that a property test can substitute a reader that invents its values.
 */
public class WireReader {
    /**
     * How deep a recursive layout may nest. The deepest real one is a BSP tree: a level for each
     * face of a convex mesh.
     */
    public static final int MAX_DEPTH = 400;

    private final byte[] bytes;
    private final int start;
    private final int end;
    private final TextCoding text;
    private int cursor;
    private int depth;

    /** Reads a whole array. */
    public WireReader(byte[] bytes) {
        this(bytes, 0, bytes.length, TextCoding.WINDOWS_1252);
    }

    /** Reads part of an array. Offsets and padding count from that part's start. */
    public WireReader(byte[] bytes, int offset, int length, TextCoding text) {
        Objects.checkFromIndexSize(offset, length, bytes.length);
        this.bytes = bytes;
        this.start = offset;
        this.end = offset + length;
        this.text = text;
        this.cursor = offset;
    }

    public int offset() {
        return cursor - start;
    }

    /** Goes back to an offset that has been passed, to read from there in another way. */
    public void rewindTo(int offset) {
        cursor = start + Objects.checkIndex(offset, cursor - start + 1);
    }

    public int remaining() {
        return end - cursor;
    }

    /** An error at the cursor, for the caller to throw. */
    public WireException malformed(String reason) {
        return new WireException(reason, offset());
    }

    public int u8() {
        return bytes[take(1)] & 0xFF;
    }

    public int u16() {
        return LittleEndian.getU16(bytes, take(2));
    }

    public int i16() {
        return (short) u16();
    }

    public int u24() {
        return u16() | u8() << 16;
    }

    public int i32() {
        return LittleEndian.getInt(bytes, take(4));
    }

    public long u32() {
        return Integer.toUnsignedLong(i32());
    }

    public long i64() {
        int at = take(8);
        return Integer.toUnsignedLong(LittleEndian.getInt(bytes, at))
                | (long) LittleEndian.getInt(bytes, at + 4) << 32;
    }

    public float f32() {
        return Float.intBitsToFloat(i32());
    }

    public double f64() {
        return Double.longBitsToDouble(i64());
    }

    /** A truth value in 32 bits. */
    public boolean bool() {
        return i32() != 0;
    }

    /** 15 bits in one word, or 31 in two with the high half first. */
    public int packed() {
        int first = u16();
        return first < 0x8000 ? first : (first & 0x7FFF) << 16 | u16();
    }

    /** A packed offset from the first id of its kind, where 0 stands for none. */
    public DataId packedId(int base) {
        int offset = packed();
        return offset == 0 ? DataId.NONE : new DataId(base + offset);
    }

    /** 7 bits in one byte, 14 in two, or 30 in four. */
    public int compressed() {
        int first = u8();
        if (first < 0x80) {
            return first;
        }
        int high = (first & 0x3F) << 8 | u8();
        return first < 0xC0 ? high : high << 16 | u16();
    }

    public ObjectGuid guid() {
        return new ObjectGuid(i32());
    }

    public DataId dataId() {
        return new DataId(i32());
    }

    public CellId cell() {
        return new CellId(i32());
    }

    public Stamp stamp() {
        return new Stamp(u16());
    }

    public Vector3 vector() {
        return new Vector3(f32(), f32(), f32());
    }

    public Quaternion quaternion() {
        return new Quaternion(f32(), f32(), f32(), f32());
    }

    public Frame frame() {
        return new Frame(vector(), quaternion());
    }

    public Position position() {
        return new Position(cell(), vector(), quaternion());
    }

    /** A 16-bit length (0xFFFF: a 32-bit one follows), the text, and padding to a multiple of 4. */
    public String string() {
        int length = u16();
        if (length == 0xFFFF) {
            length = i32();
        }
        var value = text == TextCoding.ACE_UTF8 ? utf8(length) : narrowText(length);
        take(-(2 + length) & 3);
        return value;
    }

    /** So many characters of one byte each. */
    public String narrowText(int length) {
        return Windows1252.decode(bytes, take(length), length);
    }

    /** So many UTF-16 units. A lone surrogate is kept, where the JDK's decoder would replace it. */
    public String wideText(int length) {
        var characters = new char[count(length, 2)];
        for (int i = 0; i < characters.length; i++) {
            characters[i] = (char) u16();
        }
        return new String(characters);
    }

    public Bytes bytes(int length) {
        return Bytes.copyOf(bytes, take(length), length);
    }

    /** Skips to the next multiple of 4 from the start. */
    public void align() {
        take(-offset() & 3);
    }

    /** Returns a count from the wire, once it is sure that so many elements could still follow. */
    public int count(int claimed, int leastBytesEach) {
        if (Integer.toUnsignedLong(claimed) * leastBytesEach > remaining()) {
            throw malformed(
                    "a count of "
                            + Integer.toUnsignedString(claimed)
                            + " can't fit in the "
                            + remaining()
                            + " bytes left");
        }
        return claimed;
    }

    /** So many elements, as an immutable list. */
    @SuppressWarnings("unchecked") // The array holds only what the function returned.
    public <T> List<T> list(int claimed, int leastBytesEach, Function<WireReader, T> element) {
        var elements = new Object[count(claimed, leastBytesEach)];
        for (int i = 0; i < elements.length; i++) {
            elements[i] = element.apply(this);
        }
        return (List<T>) List.of(elements);
    }

    /** Reads one level of a recursive layout, to at most {@link #MAX_DEPTH}. */
    public <T> T nested(Function<WireReader, T> level) {
        if (depth == MAX_DEPTH) {
            throw malformed("nested more than " + MAX_DEPTH + " deep");
        }
        depth++;
        try {
            return level.apply(this);
        } finally {
            depth--;
        }
    }

    private String utf8(int characters) {
        int from = cursor;
        for (int left = count(characters, 1); left > 0; left--) {
            int lead = u8();
            int following =
                    lead < 0xC2 || lead > 0xF4 ? 0 : Integer.numberOfLeadingZeros(~lead << 24) - 1;
            if (following == 3) {
                left--; // Four bytes make two UTF-16 units.
            }
            for (; following > 0 && cursor < end && (bytes[cursor] & 0xC0) == 0x80; following--) {
                cursor++;
            }
        }
        return new String(bytes, from, cursor - from, StandardCharsets.UTF_8);
    }

    private int take(int length) {
        if (length < 0 || length > end - cursor) {
            throw malformed(
                    "needs "
                            + Integer.toUnsignedString(length)
                            + " bytes, and "
                            + (end - cursor)
                            + " are left");
        }
        int at = cursor;
        cursor += length;
        return at;
    }
}
