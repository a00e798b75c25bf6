package org.ispar.bundle;

import java.io.IOException;

/** A system and a processor that the window has native code for. */
record BundlePlatform(Os os, boolean isArm) {
    /** Each system, with where jpackage puts things on it, as seen from the bundle's folder. */
    enum Os {
        // bin/ispar is the script, which tunes the JVM for each subcommand.
        LINUX("linux", "ispar-desktop", "lib/app", "lib/runtime"),
        WINDOWS("windows", "ispar", "app", "runtime"),
        MACOS(
                "macos",
                "Ispar",
                "Ispar.app/Contents/app",
                "Ispar.app/Contents/runtime/Contents/Home");

        final String word;
        final String launcher;
        final String app;
        final String runtime;

        Os(String word, String launcher, String app, String runtime) {
            this.word = word;
            this.launcher = launcher;
            this.app = app;
            this.runtime = runtime;
        }
    }

    /** From Java's {@code os.name} and {@code os.arch}. */
    static BundlePlatform of(String system, String processor) throws IOException {
        boolean isArm = processor.equals("aarch64");
        if (isArm || processor.equals("amd64") || processor.equals("x86_64")) {
            if (system.equals("Linux")) {
                return new BundlePlatform(Os.LINUX, isArm);
            }
            if (system.startsWith("Mac")) {
                return new BundlePlatform(Os.MACOS, isArm);
            }
            if (system.startsWith("Windows") && !isArm) {
                return new BundlePlatform(Os.WINDOWS, false);
            }
        }
        throw new IOException("the window has no native code for " + system + " on " + processor);
    }

    String name() {
        return os.word + (isArm ? "-arm64" : "-x64");
    }

    /** False for the jars that hold only another platform's native code. */
    boolean needs(String jar) {
        return !jar.contains("-natives-")
                || jar.endsWith("-natives-desktop.jar")
                || jar.endsWith("-natives-" + os.word + (isArm ? "-arm64" : "") + ".jar");
    }
}
