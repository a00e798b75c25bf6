package org.ispar.bench.replay;

import java.util.List;
import org.ispar.bench.harness.Jmh;
import org.ispar.bench.harness.Measurement;
import org.ispar.bench.harness.Row;
import org.ispar.bench.harness.Workbench;

/** Reports {@link DecodeBenchmark} by the message. */
public final class DecodeSpeed implements Measurement {
    @Override
    public List<Row> take(Workbench bench) throws Exception {
        int messages = DecodeBenchmark.messagesOf(DecodeBenchmark.capture()).size();
        var result = Jmh.run(DecodeBenchmark.class, "decodeAll").getFirst();
        return List.of(
                Row.reported(
                        "decoding the %,d messages of `%s` from memory"
                                .formatted(messages, DecodeBenchmark.capture().getFileName()),
                        "%.1f million a second; %.0f bytes allocated each"
                                .formatted(
                                        result.getPrimaryResult().getScore() * messages / 1e6,
                                        Jmh.bytesAllocated(result) / messages)));
    }
}
