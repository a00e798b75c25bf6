package org.ispar.protocol.message;

import java.util.SplittableRandom;
import org.ispar.core.value.Bytes;
import org.ispar.core.wire.Windows1252;
import org.ispar.core.wire.WireReader;

/**
 * Has no bytes, and makes up each value that a layout asks for. Some of its tries are malformed.
 */
final class InventingReader extends WireReader {
    private static final int MOST_VALUES = 4_000;
    private static final int LARGEST_HONOURED_COUNT = 9;
    private static final int FIRST_WINDOW_SETTING = 0x1000007F;

    private final SplittableRandom random;
    private int invented;
    private int lastWord;
    private int offset;
    private boolean ended;

    InventingReader(SplittableRandom random) {
        super(new byte[0]);
        this.random = random;
    }

    /** Moves on by the last word each time that it is asked, so a size just read proves right. */
    @Override
    public int offset() {
        int before = offset;
        offset += lastWord;
        return before;
    }

    @Override
    public int remaining() {
        ended |= random.nextInt(3) == 0;
        return ended ? 0 : 1 + random.nextInt(LARGEST_HONOURED_COUNT);
    }

    @Override
    public int u8() {
        return word() & 0xFF;
    }

    @Override
    public int u16() {
        return word() & 0xFFFF;
    }

    @Override
    public int i32() {
        int word = word();
        lastWord = word;
        return word;
    }

    @Override
    public long i64() {
        return random.nextLong();
    }

    @Override
    public String string() {
        return narrowText(random.nextInt(12));
    }

    @Override
    public String narrowText(int length) {
        return Windows1252.decode(noise(length), 0, length);
    }

    @Override
    public void rewindTo(int earlier) {
        throw malformed("what was invented can't be read again");
    }

    @Override
    public Bytes bytes(int length) {
        boolean mayBeFixed = length >= 0 && length <= 16;
        return Bytes.copyOf(noise(mayBeFixed ? length : count(length, 1)));
    }

    @Override
    public void align() {}

    @Override
    public int count(int claimed, int leastBytesEach) {
        return claimed >= 0 && claimed <= LARGEST_HONOURED_COUNT
                ? claimed
                : 1 + Math.floorMod(claimed, 3);
    }

    /** Any 32 bits, but often the kinds of number that pick a branch of a layout. */
    private int word() {
        if (++invented > MOST_VALUES) {
            throw malformed("the layout keeps asking for more");
        }
        return switch (random.nextInt(8)) {
            case 0, 1 -> random.nextInt(3);
            case 2 -> random.nextInt(10);
            case 3 -> -1 - random.nextInt(3);
            case 4 -> FIRST_WINDOW_SETTING + random.nextInt(15);
            default -> random.nextInt();
        };
    }

    private byte[] noise(int length) {
        var bytes = new byte[length];
        random.nextBytes(bytes);
        return bytes;
    }
}
