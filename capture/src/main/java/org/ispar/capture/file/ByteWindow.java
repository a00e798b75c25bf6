package org.ispar.capture.file;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.zip.ZipException;

/**
 * A sliding view of a stream, in which records are parsed where they lie. Offsets count from the
 * cursor.
 */
final class ByteWindow {
    private static final int INITIAL_BYTES = 1 << 16;

    private final InputStream in;
    private final CaptureWarnings warnings;
    private ByteBuffer buffer = ByteBuffer.allocate(INITIAL_BYTES).order(ByteOrder.LITTLE_ENDIAN);
    private byte[] bytes = buffer.array();
    private int cursor;
    private int end;
    private boolean exhausted;

    ByteWindow(InputStream in, CaptureWarnings warnings) {
        this.in = in;
        this.warnings = warnings;
    }

    /** Brings that many bytes into view. False if the stream ends first. */
    boolean request(int count) throws IOException {
        return end - cursor >= count || fill(count);
    }

    /** Moves past bytes that need not be in view, nor fit. False if the stream ends first. */
    boolean skip(long count) throws IOException {
        long left = count;
        while (left > end - cursor) {
            left -= end - cursor;
            cursor = end;
            if (!fill(1)) {
                return false;
            }
        }
        cursor += (int) left;
        return true;
    }

    /** Moves past bytes that are in view; they stay where they are until the next request. */
    void consume(int count) {
        cursor += count;
    }

    boolean isEmpty() {
        return cursor == end;
    }

    void order(ByteOrder order) {
        buffer.order(order);
    }

    int u8(int offset) {
        return bytes[cursor + offset] & 0xFF;
    }

    int u16(int offset) {
        return buffer.getChar(cursor + offset);
    }

    int i32(int offset) {
        return buffer.getInt(cursor + offset);
    }

    long u32(int offset) {
        return Integer.toUnsignedLong(i32(offset));
    }

    long i64(int offset) {
        return buffer.getLong(cursor + offset);
    }

    void show(CapturedFrame frame, int offset, int length, int linkType) {
        frame.hold(bytes, cursor + offset, length, linkType);
    }

    private boolean fill(int count) throws IOException {
        makeRoom(count);
        while (end < count && !exhausted) {
            int read = readSome();
            exhausted = read < 0;
            end += Math.max(read, 0);
        }
        return end >= count;
    }

    private void makeRoom(int count) {
        var old = bytes;
        if (count > bytes.length) {
            buffer = ByteBuffer.allocate(Integer.highestOneBit(count) * 2).order(buffer.order());
            bytes = buffer.array();
        }
        System.arraycopy(old, cursor, bytes, 0, end - cursor);
        end -= cursor;
        cursor = 0;
    }

    private int readSome() throws IOException {
        try {
            return in.read(bytes, end, bytes.length - end);
        } catch (EOFException e) {
            warnings.add("the compressed data is cut short");
        } catch (ZipException e) {
            warnings.add("the compressed data is damaged: " + e.getMessage());
        }
        return -1;
    }
}
