package org.ispar.core.wire;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.ispar.core.identity.CellId;
import org.ispar.core.identity.DataId;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.space.Frame;
import org.ispar.core.space.Position;
import org.ispar.core.space.Quaternion;
import org.ispar.core.space.Vector3;
import org.ispar.core.value.Bytes;

/**
 * Builds one message or record: the mirror of {@link WireReader}. A value too large for its field
 * throws {@link IllegalArgumentException} and is never cut short.
 */
public final class WireWriter {
    private final TextCoding text;
    private byte[] bytes = new byte[64];
    private int size;

    public WireWriter() {
        this(TextCoding.WINDOWS_1252);
    }

    public WireWriter(TextCoding text) {
        this.text = text;
    }

    public int size() {
        return size;
    }

    public byte[] toArray() {
        return Arrays.copyOf(bytes, size);
    }

    public WireWriter u8(int value) {
        int at = reserve(1);
        bytes[at] = (byte) fitting(value, 8);
        return this;
    }

    public WireWriter u16(int value) {
        int at = reserve(2);
        LittleEndian.putU16(bytes, at, fitting(value, 16));
        return this;
    }

    public WireWriter i16(int value) {
        if (value != (short) value) {
            throw new IllegalArgumentException(value + " does not fit in 16 signed bits");
        }
        return u16(value & 0xFFFF);
    }

    public WireWriter u24(int value) {
        return u16(value & 0xFFFF).u8(fitting(value, 24) >>> 16);
    }

    public WireWriter i32(int value) {
        int at = reserve(4);
        LittleEndian.putInt(bytes, at, value);
        return this;
    }

    public WireWriter u32(long value) {
        if (value >>> 32 != 0) {
            throw new IllegalArgumentException(value + " does not fit in 32 bits");
        }
        return i32((int) value);
    }

    public WireWriter i64(long value) {
        return i32((int) value).i32((int) (value >>> 32));
    }

    public WireWriter f32(float value) {
        return i32(Float.floatToRawIntBits(value));
    }

    public WireWriter f64(double value) {
        return i64(Double.doubleToRawLongBits(value));
    }

    public WireWriter bool(boolean value) {
        return i32(value ? 1 : 0);
    }

    public WireWriter packed(int value) {
        return fitting(value, 31) < 0x8000
                ? u16(value)
                : u16(0x8000 | value >>> 16).u16(value & 0xFFFF);
    }

    public WireWriter packedId(DataId id, int base) {
        return packed(id.isNone() ? 0 : id.value() - base);
    }

    public WireWriter compressed(int value) {
        if (fitting(value, 30) < 0x80) {
            return u8(value);
        }
        if (value < 0x4000) {
            return u8(0x80 | value >>> 8).u8(value & 0xFF);
        }
        return u8(0xC0 | value >>> 24).u8(value >>> 16 & 0xFF).u16(value & 0xFFFF);
    }

    public WireWriter guid(ObjectGuid guid) {
        return i32(guid.value());
    }

    public WireWriter dataId(DataId id) {
        return i32(id.value());
    }

    public WireWriter cell(CellId cell) {
        return i32(cell.value());
    }

    public WireWriter stamp(Stamp stamp) {
        return u16(stamp.value());
    }

    public WireWriter vector(Vector3 vector) {
        return f32(vector.x()).f32(vector.y()).f32(vector.z());
    }

    public WireWriter quaternion(Quaternion rotation) {
        return f32(rotation.w()).f32(rotation.x()).f32(rotation.y()).f32(rotation.z());
    }

    public WireWriter frame(Frame frame) {
        return vector(frame.origin()).quaternion(frame.rotation());
    }

    public WireWriter position(Position position) {
        return cell(position.cell()).vector(position.origin()).quaternion(position.rotation());
    }

    public WireWriter string(String value) {
        int length = value.length();
        if (length < 0xFFFF) {
            u16(length);
        } else {
            u16(0xFFFF).i32(length);
        }
        bytes(
                text == TextCoding.ACE_UTF8
                        ? value.getBytes(StandardCharsets.UTF_8)
                        : Windows1252.encode(value));
        reserve(-(2 + length) & 3);
        return this;
    }

    public WireWriter narrowText(String value) {
        return bytes(Windows1252.encode(value));
    }

    public WireWriter wideText(String value) {
        for (int i = 0; i < value.length(); i++) {
            u16(value.charAt(i));
        }
        return this;
    }

    public WireWriter bytes(Bytes value) {
        int at = reserve(value.length());
        value.asBuffer().get(bytes, at, value.length());
        return this;
    }

    public WireWriter bytes(byte[] value) {
        int at = reserve(value.length);
        System.arraycopy(value, 0, bytes, at, value.length);
        return this;
    }

    public WireWriter align() {
        reserve(-size & 3);
        return this;
    }

    private int reserve(int length) {
        if (length > bytes.length - size) {
            bytes = Arrays.copyOf(bytes, Math.max(bytes.length * 2, size + length));
        }
        int at = size;
        size += length;
        return at;
    }

    private static int fitting(int value, int bits) {
        if (value >>> bits != 0) {
            throw new IllegalArgumentException(value + " does not fit in " + bits + " bits");
        }
        return value;
    }
}
