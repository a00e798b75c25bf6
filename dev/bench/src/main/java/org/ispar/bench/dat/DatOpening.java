package org.ispar.bench.dat;

import java.util.List;
import org.ispar.bench.harness.Jmh;
import org.ispar.bench.harness.Measurement;
import org.ispar.bench.harness.Row;
import org.ispar.bench.harness.Workbench;

/** Judges {@link OpenBenchmark}. */
public final class DatOpening implements Measurement {
    @Override
    public List<Row> take(Workbench bench) throws Exception {
        var micros = Jmh.scores(Jmh.run(OpenBenchmark.class, "openAndLookUp"));
        double ratio = micros[1] / micros[0];
        return List.of(
                Row.judged(
                        "opening a DAT and one look-up, 5,000 and 500,000 records",
                        "within 2×",
                        "%.0f and %.0f µs: %.1f×".formatted(micros[0], micros[1], ratio),
                        ratio <= 2));
    }
}
