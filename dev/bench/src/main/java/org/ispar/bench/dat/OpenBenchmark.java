package org.ispar.bench.dat;

import java.io.IOException;
import java.lang.foreign.Arena;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import org.ispar.core.identity.CellId;
import org.ispar.core.identity.DataId;
import org.ispar.core.space.Frame;
import org.ispar.core.wire.WireReader;
import org.ispar.dat.container.DatFile;
import org.ispar.dat.container.FileKind;
import org.ispar.dat.record.DatRecord;
import org.ispar.dat.record.RecordType;
import org.ispar.dat.record.Records;
import org.ispar.dat.record.interior.EnvCell;
import org.ispar.practice.assets.container.DatWriter;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/**
 * Opening a cell file and reading one room. A hundred times the records must cost at most twice the
 * time.
 */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Fork(1)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
public class OpenBenchmark {
    private static final int ROOMS_PER_LANDBLOCK = 100;
    private static final int FIRST_ROOM = 0x0100;

    @Param({"5000", "500000"})
    public int records;

    private final Random random = new Random(1);
    private Path file = Path.of("");

    @Setup
    public void writeFile() throws IOException {
        file = Files.createTempFile("ispar-bench", ".dat");
        var environment = new DataId(0x0D000001);
        try (var writer = new DatWriter(file, FileKind.CELL, 1)) {
            for (int number = 0; number < records; number++) {
                var id = id(number);
                var room =
                        new EnvCell(
                                new CellId(id.value()),
                                false,
                                List.of(),
                                environment,
                                0,
                                Frame.IDENTITY,
                                List.of(),
                                List.of(),
                                List.of());
                writer.add(id, Records.encode(room));
            }
            writer.finish(DataId.NONE);
        }
    }

    @TearDown
    public void deleteFile() throws IOException {
        Files.delete(file);
    }

    /** Maps the file anew each time, so that every page that it touches is faulted in. */
    @Benchmark
    public DatRecord openAndLookUp() {
        try (var arena = Arena.ofConfined()) {
            var cells = DatFile.open(file, FileKind.CELL, arena);
            var entry = Objects.requireNonNull(cells.find(id(random.nextInt(records))));
            return Records.read(RecordType.ENV_CELL, new WireReader(cells.read(entry)));
        }
    }

    private static DataId id(int number) {
        return new DataId(
                (number / ROOMS_PER_LANDBLOCK) << 16 | (FIRST_ROOM + number % ROOMS_PER_LANDBLOCK));
    }
}
