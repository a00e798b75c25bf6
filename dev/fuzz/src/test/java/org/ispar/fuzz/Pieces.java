package org.ispar.fuzz;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** Many inputs in one: each is a byte that says how to feed it, a 16-bit length, and its bytes. */
final class Pieces {
    private static final int HEAD_BYTES = 3;

    record Piece(int how, byte[] bytes) {
        boolean has(int bit) {
            return (how & bit) != 0;
        }
    }

    private Pieces() {}

    static byte[] join(List<Piece> pieces) {
        var out = new ByteArrayOutputStream();
        for (var piece : pieces) {
            out.writeBytes(
                    ByteBuffer.allocate(HEAD_BYTES)
                            .put((byte) piece.how())
                            .putChar((char) piece.bytes().length)
                            .array());
            out.writeBytes(piece.bytes());
        }
        return out.toByteArray();
    }

    static List<Piece> split(byte[] input) {
        var pieces = new ArrayList<Piece>();
        for (var in = ByteBuffer.wrap(input); in.remaining() >= HEAD_BYTES; ) {
            int how = Byte.toUnsignedInt(in.get());
            var bytes = new byte[Math.min(in.getChar(), in.remaining())];
            in.get(bytes);
            pieces.add(new Piece(how, bytes));
        }
        return pieces;
    }
}
