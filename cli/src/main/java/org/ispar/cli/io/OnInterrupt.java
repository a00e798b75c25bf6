package org.ispar.cli.io;

/** What Ctrl-C, or a polite kill, does before the process ends, for as long as this is open. */
public final class OnInterrupt implements AutoCloseable {
    private static volatile boolean isUnderWay;

    private final Thread hook;

    public OnInterrupt(Runnable cleanUp) {
        hook = new Thread(() -> begin(cleanUp), "ispar-shutdown");
        Runtime.getRuntime().addShutdownHook(hook);
    }

    /** Whether the process is ending for that reason. */
    public static boolean isUnderWay() {
        return isUnderWay;
    }

    private static void begin(Runnable cleanUp) {
        isUnderWay = true;
        cleanUp.run();
    }

    @Override
    public void close() {
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException _) {
            // The process is ending already. Whatever the hook needs must stay open until it is
            // done.
            awaitHook();
        }
    }

    private void awaitHook() {
        Thread.interrupted();
        try {
            hook.join();
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        }
    }
}
