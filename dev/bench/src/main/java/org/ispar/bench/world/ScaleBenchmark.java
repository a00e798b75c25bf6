package org.ispar.bench.world;

import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.entities.Entity;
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
import org.openjdk.jmh.annotations.Warmup;

/**
 * One message and one query, among few objects and among many. The heap is fixed and touched first,
 * or the larger worlds would be charged for the kernel's work of growing it.
 */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Fork(
        value = 2,
        jvmArgsAppend = {"-Xms1g", "-Xmx1g", "-XX:+AlwaysPreTouch"})
@Warmup(iterations = 5, time = 1)
@Measurement(iterations = 5, time = 1)
public class ScaleBenchmark {
    @Param({"500", "5000", "50000"})
    public int objects;

    private Crowd crowd = new Crowd(0);

    @Setup
    public void gather() {
        crowd = new Crowd(objects);
    }

    @Benchmark
    public WorldSnapshot message() {
        crowd.world().apply(crowd.nextMove(), 0);
        return crowd.world().snapshot();
    }

    @Benchmark
    public Optional<Entity> nearest() {
        return crowd.world().snapshot().entities().nearest(crowd.anywhere(), _ -> true);
    }
}
