package org.ispar.commands.hunting;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.ispar.commands.line.CommandException;
import org.ispar.commands.text.TypedPaths;
import org.ispar.core.files.FileFailures;
import org.ispar.macro.MacroFileException;
import org.ispar.macro.route.NavRoute;

/** Reads and saves the macro's files, with each failure in words. */
public final class MacroFiles {
    /** A reader of one format. */
    public interface Format<T> {
        T read(Path file) throws IOException;
    }

    private MacroFiles() {}

    /** Throws {@link CommandException} with the cause. */
    public static <T> T read(Path file, Format<T> format) {
        try {
            return format.read(file);
        } catch (MacroFileException e) {
            throw new CommandException(String.valueOf(e.getMessage()));
        } catch (IOException e) {
            throw new CommandException(file + ": " + FileFailures.reason(e));
        }
    }

    /** It never replaces a file: players' routes are years of work. */
    static void saveNew(Path file, NavRoute route) {
        try {
            Files.writeString(file, route.toNav(), StandardOpenOption.CREATE_NEW);
        } catch (IOException e) {
            throw new CommandException(file + ": " + FileFailures.reason(e));
        }
    }

    /** Throws {@link CommandException} if it is no name. */
    public static Path typed(String name) {
        try {
            return TypedPaths.of(name);
        } catch (InvalidPathException e) {
            throw new CommandException("No file can have that name: " + e.getReason() + ".");
        }
    }
}
