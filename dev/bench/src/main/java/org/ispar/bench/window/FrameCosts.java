package org.ispar.bench.window;

import java.util.List;
import java.util.function.ToDoubleFunction;
import org.ispar.bench.harness.Workbench;
import org.ispar.window.services.FrameReport;

/** What some frames in a row cost the render thread, and what the last of them drew. */
record FrameCosts(List<Cost> costs, FrameReport last) {
    /**
     * One frame.
     *
     * @param sceneMillis processor time for the scene alone
     * @param cpuMillis processor time for all of it, with the input, the panels and the swap
     */
    record Cost(double sceneMillis, double cpuMillis, long bytes) {}

    double median(ToDoubleFunction<Cost> measure) {
        return percentile(measure, 50);
    }

    double percentile(ToDoubleFunction<Cost> measure, double percent) {
        return Workbench.percentile(costs.stream().mapToDouble(measure).toArray(), percent);
    }

    double meanBytes() {
        return costs.stream().mapToLong(Cost::bytes).average().orElseThrow();
    }
}
