package org.ispar.cli.io;

/** What the command must know of the system that it runs on. */
public final class Host {
    public static final boolean IS_WINDOWS =
            System.getProperty("os.name", "").startsWith("Windows");

    /** Whether the bundle's own program started this process, and not {@code java}. */
    public static final boolean IS_NATIVE_LAUNCHER =
            System.getProperty("jpackage.app-path") != null;

    /** A setting that allows more memory. Only the scripts read our own variable. */
    public static final String MORE_MEMORY =
            IS_NATIVE_LAUNCHER ? "JAVA_TOOL_OPTIONS=-Xmx4g" : "ISPAR_JAVA_OPTS=-Xmx4g";

    private Host() {}
}
