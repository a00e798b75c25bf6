package org.ispar.bench.window;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Predicate;
import org.ispar.window.panels.Panels;
import org.ispar.window.services.Overlay;
import org.ispar.window.services.WindowServices;
import org.ispar.window.sessions.ShownWorld;
import org.jspecify.annotations.Nullable;

/**
 * Wraps the panels, and measures each frame on the render thread. It also keeps the pace, by
 * sleeping: the window's own cap spins, which would count as work.
 */
final class FrameMeter implements Overlay {
    static final long FRAME_NANOS = 1_000_000_000 / 60;

    private static final long PATIENCE_SECONDS = 900;

    private final ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    private final WindowServices services;
    private final Overlay panels;
    private final List<FrameCosts.Cost> costs = new ArrayList<>();
    private @Nullable CompletableFuture<FrameCosts> reading;
    private Predicate<List<FrameCosts.Cost>> isEnough = _ -> true;
    private volatile boolean isPaced = true;
    private long startNanos;
    private long startCpu;
    private long startBytes;
    private long sceneCpu;

    FrameMeter(WindowServices services) {
        this.services = services;
        this.panels = new Panels(services);
    }

    /** Frames follow each other at once from now on. */
    void hurry() {
        isPaced = false;
    }

    /** Blocks another thread until so many settled frames in a row have been drawn. */
    FrameCosts read(int frames) {
        return read(
                () -> {},
                taken -> {
                    if (!services.report().isSettled()) {
                        taken.clear();
                    }
                    return taken.size() == frames;
                });
    }

    /**
     * Does something on the render thread, and takes every frame from then on until they are
     * enough.
     */
    FrameCosts read(Runnable first, Predicate<List<FrameCosts.Cost>> enough) {
        var result = new CompletableFuture<FrameCosts>();
        services.post(() -> {
            costs.clear();
            reading = result;
            isEnough = enough;
            first.run();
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
        if (reading != null) {
            costs.add(
                    new FrameCosts.Cost(
                            sceneCpu / 1e6,
                            (threads.getCurrentThreadCpuTime() - startCpu) / 1e6,
                            threads.getCurrentThreadAllocatedBytes() - startBytes));
            if (isEnough.test(costs)) {
                reading.complete(new FrameCosts(List.copyOf(costs), services.report()));
                reading = null;
            }
        }

        if (isPaced) {
            LockSupport.parkNanos(startNanos + FRAME_NANOS - System.nanoTime());
        }
        startNanos = System.nanoTime();
        startBytes = threads.getCurrentThreadAllocatedBytes();
        startCpu = threads.getCurrentThreadCpuTime();
    }

    @Override
    public void update(float seconds) {
        sceneCpu = threads.getCurrentThreadCpuTime() - startCpu;
        panels.update(seconds);
    }
}
