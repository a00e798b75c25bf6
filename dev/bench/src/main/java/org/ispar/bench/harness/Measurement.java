package org.ispar.bench.harness;

import java.util.List;

/** One experiment. Whatever it compares, it measures in the same run; a wrong result throws. */
public interface Measurement {
    List<Row> take(Workbench bench) throws Exception;
}
