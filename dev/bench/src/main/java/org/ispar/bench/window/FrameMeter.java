package org.ispar.bench.window;

import com.badlogic.gdx.Gdx;
import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.ispar.bench.harness.Workbench;
import org.ispar.window.panels.Panels;
import org.ispar.window.services.Overlay;
import org.ispar.window.services.WindowServices;
import org.ispar.window.sessions.ShownWorld;
import org.jspecify.annotations.Nullable;

/** Wraps the panels, and measures each frame on the render thread. */
final class FrameMeter implements Overlay {
    private static final long PATIENCE_SECONDS = 600;

    /**
     * The scene's median processor time, which a frame cap doesn't change, and the whole frame's
     * median time and mean bytes.
     */
    record Reading(
            double cpuMillis,
            double frameMillis,
            double bytes,
            int drawCalls,
            int gpuObjects,
            int framesPerSecond) {}

    private final ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    private final WindowServices services;
    private final Overlay panels;
    private CompletableFuture<Reading> reading = new CompletableFuture<>();
    private double[] cpuMillis = new double[0];
    private double[] frameMillis = new double[0];
    private double[] bytes = new double[0];
    private int taken;
    private long cpuAtStart;
    private long lastBytes;

    FrameMeter(WindowServices services) {
        this.services = services;
        this.panels = new Panels(services);
    }

    /** Blocks another thread until so many settled frames in a row have been drawn. */
    Reading read(int frames) {
        var result = new CompletableFuture<Reading>();
        services.post(() -> {
            reading = result;
            cpuMillis = new double[frames];
            frameMillis = new double[frames];
            bytes = new double[frames];
            taken = 0;
        });
        return result.orTimeout(PATIENCE_SECONDS, TimeUnit.SECONDS).join();
    }

    @Override
    public void show(@Nullable ShownWorld shownWorld) {
        panels.show(shownWorld);
    }

    @Override
    public void resize() {
        panels.resize();
    }

    @Override
    public void dispose() {
        panels.dispose();
    }

    @Override
    public void beforeScene() {
        cpuAtStart = threads.getCurrentThreadCpuTime();
    }

    @Override
    public void update(float seconds) {
        long cpu = threads.getCurrentThreadCpuTime();
        long allocated = threads.getCurrentThreadAllocatedBytes();
        var report = services.report();
        if (taken < bytes.length) {
            cpuMillis[taken] = (cpu - cpuAtStart) / 1e6;
            frameMillis[taken] = seconds * 1e3;
            bytes[taken] = (double) (allocated - lastBytes);
            taken = report.isSettled() ? taken + 1 : 0;
            if (taken == bytes.length) {
                reading.complete(
                        new Reading(
                                median(cpuMillis),
                                median(frameMillis),
                                Arrays.stream(bytes).average().orElseThrow(),
                                report.drawCalls(),
                                report.gpuObjects(),
                                Gdx.graphics.getFramesPerSecond()));
            }
        }

        lastBytes = allocated;
        panels.update(seconds);
    }

    private static double median(double[] values) {
        return Workbench.percentile(values, 50);
    }
}
