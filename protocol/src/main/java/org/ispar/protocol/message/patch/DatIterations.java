package org.ispar.protocol.message.patch;

import java.util.ArrayList;
import java.util.List;
import org.ispar.core.wire.WireReader;
import org.ispar.core.wire.WireWriter;
import org.ispar.core.wire.layout.Wire;

/**
 * The iterations that one file has. In {@code runs}, -n and the number after it stand for n
 * iterations from that number on; any other number stands for itself.
 */
@Wire
public record DatIterations(DatFileTag file, int count, List<Integer> runs) {
    public DatIterations {
        runs = List.copyOf(runs);
    }

    /** Every iteration from the first to the given one. */
    public static DatIterations upTo(DatFileTag file, int last) {
        var runs =
                switch (last) {
                    case 0 -> List.<Integer>of();
                    case 1 -> List.of(1);
                    default -> List.of(-last, 1);
                };
        return new DatIterations(file, last, runs);
    }

    static DatIterations read(WireReader in) {
        var file = DatFileTagCodec.read(in);
        int count = in.i32();
        var runs = new ArrayList<Integer>();
        long left = Integer.toUnsignedLong(count);
        while (left > 0) {
            int run = in.i32();
            runs.add(run);
            left -= run < 0 ? -(long) run - 1 : 1;
        }
        if (left < 0) {
            throw in.malformed("holds more than the " + count + " iterations that it announces")
                    .within("runs");
        }
        return new DatIterations(file, count, runs);
    }

    void write(WireWriter out) {
        DatFileTagCodec.write(out, file);
        out.i32(count);
        runs.forEach(out::i32);
    }
}
