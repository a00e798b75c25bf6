package org.ispar.capture.flight;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;
import org.ispar.capture.network.Direction;

/** Messages in a row, deflated a few thousand bytes at a time. */
final class CompressedMessages {
    /** More would compress better, and cost every session that much memory. */
    private static final int LOOSE_BYTES = 8 << 10;

    private static final int HEADER_BYTES = Byte.BYTES + Short.BYTES + Long.BYTES + Integer.BYTES;

    private final List<byte[]> packed = new ArrayList<>();
    private ByteBuffer loose = ByteBuffer.allocate(0);
    private int packedBytes;

    void add(Direction direction, int queue, long nanos, byte[] bytes, int offset, int length) {
        if (loose.remaining() < HEADER_BYTES + length) {
            pack();
            int room = Math.max(LOOSE_BYTES, HEADER_BYTES + length);
            loose = loose.capacity() == room ? loose : ByteBuffer.allocate(room);
        }
        loose.put((byte) (direction == Direction.FROM_SERVER ? 1 : 0))
                .putShort((short) queue)
                .putLong(Math.floorDiv(nanos, TimeUnit.MILLISECONDS.toNanos(1)))
                .putInt(length)
                .put(bytes, offset, length);
        if (loose.capacity() > LOOSE_BYTES) {
            seal();
        }
    }

    /** Packs the last messages too, and frees the buffer for more. */
    void seal() {
        pack();
        loose = ByteBuffer.allocate(0);
    }

    int packedBytes() {
        return packedBytes;
    }

    /** What it holds now, to be read later on any thread. */
    CompressedMessages copy() {
        var copy = new CompressedMessages();
        copy.packed.addAll(packed);
        copy.packedBytes = packedBytes;
        copy.loose = ByteBuffer.allocate(loose.position()).put(loose.array(), 0, loose.position());
        return copy;
    }

    List<KeptMessage> entries() {
        var entries = new ArrayList<KeptMessage>();
        for (var chunk : packed) {
            try (var in = new InflaterInputStream(new ByteArrayInputStream(chunk))) {
                read(ByteBuffer.wrap(in.readAllBytes()), entries);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        read(loose.duplicate().flip(), entries);
        return entries;
    }

    private void pack() {
        if (loose.position() == 0) {
            return;
        }
        var chunk = new ByteArrayOutputStream();
        try (var deflater = new Deflater(Deflater.BEST_SPEED);
                var out = new DeflaterOutputStream(chunk, deflater)) {
            out.write(loose.array(), 0, loose.position());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        packed.add(chunk.toByteArray());
        packedBytes += chunk.size();
        loose.clear();
    }

    private static void read(ByteBuffer in, List<KeptMessage> entries) {
        while (in.hasRemaining()) {
            var direction = in.get() == 1 ? Direction.FROM_SERVER : Direction.FROM_CLIENT;
            int queue = Short.toUnsignedInt(in.getShort());
            long nanos = TimeUnit.MILLISECONDS.toNanos(in.getLong());
            var message = new byte[in.getInt()];
            in.get(message);
            entries.add(new KeptMessage(direction, queue, nanos, message));
        }
    }
}
