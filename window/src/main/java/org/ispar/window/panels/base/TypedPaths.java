package org.ispar.window.panels.base;

/** The names of files as a player types them, with no shell to help. */
public final class TypedPaths {
    private TypedPaths() {}

    /** With the home folder in place of a leading {@code ~/}. */
    public static String expanded(String typed) {
        return typed.startsWith("~/")
                ? System.getProperty("user.home") + typed.substring(1)
                : typed;
    }
}
