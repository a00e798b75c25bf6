package org.ispar.core.value;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An immutable run of bytes, equal to another with the same content. */
public final class Bytes {
    /** No bytes. */
    public static final Bytes EMPTY = new Bytes(new byte[0]);

    private final byte[] content;

    private Bytes(byte[] content) {
        this.content = content;
    }

    /** A copy of a whole array. */
    public static Bytes copyOf(byte[] source) {
        return new Bytes(source.clone());
    }

    /** A copy of part of an array. */
    public static Bytes copyOf(byte[] source, int offset, int length) {
        Objects.checkFromIndexSize(offset, length, source.length);
        return new Bytes(Arrays.copyOfRange(source, offset, offset + length));
    }

    /** How many bytes there are. */
    public int length() {
        return content.length;
    }

    /** One byte, from 0 to 255. */
    public int get(int index) {
        return Byte.toUnsignedInt(content[index]);
    }

    /** A copy that the caller may change. */
    public byte[] toArray() {
        return content.clone();
    }

    /** A read-only view, which copies nothing. */
    public ByteBuffer asBuffer() {
        return ByteBuffer.wrap(content).asReadOnlyBuffer();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Bytes bytes && Arrays.equals(content, bytes.content);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(content);
    }

    /** The bytes in lower-case hex. */
    @Override
    public String toString() {
        return HexFormat.of().formatHex(content);
    }
}
