package org.ispar.bench.world;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.ispar.bench.harness.Jmh;
import org.ispar.bench.harness.Measurement;
import org.ispar.bench.harness.Row;
import org.ispar.bench.harness.Workbench;

/** Judges {@link ScaleBenchmark}, and weighs the same worlds. */
public final class Scaling implements Measurement {
    private static final String SIZES = "500, 5,000 and 50,000 objects";
    private static final double TIME_BAR = 4;

    @Override
    public List<Row> take(Workbench bench) throws Exception {
        var _ = bytesEach(500); // Loads the classes.
        var bytes = IntStream.of(500, 5_000, 50_000).mapToDouble(Scaling::bytesEach).toArray();
        return List.of(
                timed("a position for a random guid, with its snapshot", "message"),
                timed("a nearest query", "nearest"),
                Row.judged(
                        "memory of " + SIZES,
                        "linear",
                        "%.0f, %.0f and %.0f bytes each".formatted(bytes[0], bytes[1], bytes[2]),
                        bytes[2] <= 1.1 * Math.max(bytes[0], bytes[1])));
    }

    private static Row timed(String work, String method) throws Exception {
        var micros = Jmh.scores(Jmh.run(ScaleBenchmark.class, method));
        var range = Arrays.stream(micros).summaryStatistics();
        double spread = range.getMax() / range.getMin();
        return Row.judged(
                work + ", among " + SIZES,
                "within 4×",
                "%.2f, %.2f and %.2f µs: %.1f×".formatted(micros[0], micros[1], micros[2], spread),
                spread <= TIME_BAR);
    }

    private static double bytesEach(int objects) {
        long before = Workbench.retainedBytes();
        var crowd = new Crowd(objects);
        long after = Workbench.retainedBytes();
        Workbench.require(
                crowd.world().snapshot().entities().size() == objects, "objects are missing");
        return (double) (after - before) / objects;
    }
}
