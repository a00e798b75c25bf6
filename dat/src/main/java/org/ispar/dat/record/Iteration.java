package org.ispar.dat.record;

import java.util.ArrayList;
import java.util.List;
import org.ispar.core.identity.DataId;
import org.ispar.core.wire.WireReader;
import org.ispar.core.wire.WireWriter;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.core.wire.layout.Wire;

/**
 * Which of the game's patches a file has had. A login sends these same numbers.
 *
 * @param total how many patches
 * @param runs a negative length followed by the run's first patch, or one patch by itself
 */
@Wire
@Opcode(0xFFFF0001)
public record Iteration(int total, List<Integer> runs) implements DatRecord {
    public static final DataId ID = new DataId(0xFFFF0001);

    /** Every patch from 1 to {@code total}. */
    public static Iteration upTo(int total) {
        return new Iteration(total, total == 0 ? List.of() : List.of(-total, 1));
    }

    static Iteration read(WireReader in) {
        int total = in.i32();
        var runs = new ArrayList<Integer>();
        for (long left = total; left > 0; ) {
            int word = in.i32();
            runs.add(word);
            if (word < 0) {
                runs.add(in.i32());
            }
            left += Math.min(word, -1);
        }
        return new Iteration(total, List.copyOf(runs));
    }

    void write(WireWriter out) {
        out.i32(total);
        runs.forEach(out::i32);
    }
}
