package org.ispar.fuzz;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.function.Supplier;
import org.junit.jupiter.api.function.Executable;

/** The memory that a parser may ask for: a fixed part, and so much for each byte of its input. */
record Allowance(long fixedBytes, long bytesPerInputByte) {
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    /** Runs the work, and fails if this thread allocates more than the input's length allows. */
    void check(int inputLength, Executable work) throws Throwable {
        checkPrepared(inputLength, () -> work);
    }

    /** As {@link #check}, for work that needs a fresh start, which is not counted. */
    void checkPrepared(int inputLength, Supplier<Executable> prepared) throws Throwable {
        long allowed = fixedBytes + bytesPerInputByte * inputLength;
        // Loading a class allocates too, so only a second excess counts.
        if (allocatedBy(prepared.get()) > allowed) {
            long allocated = allocatedBy(prepared.get());
            if (allocated > allowed) {
                throw new AssertionError(
                        "%,d bytes of input allocated %,d, and may allocate %,d"
                                .formatted(inputLength, allocated, allowed));
            }
        }
    }

    private static long allocatedBy(Executable work) throws Throwable {
        long before = THREADS.getCurrentThreadAllocatedBytes();
        work.execute();
        return THREADS.getCurrentThreadAllocatedBytes() - before;
    }
}
