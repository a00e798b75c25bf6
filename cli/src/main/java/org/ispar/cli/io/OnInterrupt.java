package org.ispar.cli.io;

/** What Ctrl-C, or a polite kill, does before the process ends, for as long as this is open. */
public final class OnInterrupt implements AutoCloseable {
    private final Thread hook;

    public OnInterrupt(Runnable cleanUp) {
        hook = new Thread(cleanUp, "ispar-shutdown");
        Runtime.getRuntime().addShutdownHook(hook);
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
