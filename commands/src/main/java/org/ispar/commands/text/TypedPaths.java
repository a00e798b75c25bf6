package org.ispar.commands.text;

import java.io.File;
import java.nio.file.Path;
import org.ispar.client.home.UserFolders;

/** The names of files as a user types them, with no shell to help. */
public final class TypedPaths {
    private TypedPaths() {}

    /** With the home folder in place of a leading {@code ~}. */
    public static String expanded(String typed) {
        return typed.equals("~") || typed.startsWith("~/") || typed.startsWith("~" + File.separator)
                ? UserFolders.home() + typed.substring(1)
                : typed;
    }

    /** The same as a path, without the quotes that a file manager puts round one that is copied. */
    public static Path of(String typed) {
        return Path.of(expanded(typed.strip().replaceAll("^\"(.*)\"$|^'(.*)'$", "$1$2")));
    }
}
