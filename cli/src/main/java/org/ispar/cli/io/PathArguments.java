package org.ispar.cli.io;

import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.ispar.commands.text.TypedPaths;
import org.ispar.core.files.FileFailures;

/** Does for the names of files what a Unix shell would have, since Windows' shells don't. */
public final class PathArguments {
    /** The question mark of Windows' prefix for long paths is none. */
    private static final Pattern WILDCARD = Pattern.compile("\\*|(?<!^\\\\\\\\)\\?");

    private static final Pattern SEPARATOR = Pattern.compile(Host.IS_WINDOWS ? "[/\\\\]" : "/");

    private PathArguments() {}

    /**
     * The one file that an argument names.
     *
     * @throws Failure if it can't be a file's name
     */
    public static Path one(String argument) {
        var name = repaired(argument, Host.IS_WINDOWS);
        try {
            return Path.of(name);
        } catch (InvalidPathException e) {
            throw new Failure(
                    WILDCARD.matcher(name).find()
                            ? name + " has a wildcard, but only one name is wanted here."
                            : name + " is not a valid file name: " + e.getReason() + ".",
                    e);
        }
    }

    /**
     * The files that an argument names, in order: {@code *} and {@code ?} are wildcards, unless a
     * file has that very name.
     *
     * @throws Failure if it can't be a file's name, or a wildcard matches nothing
     */
    public static List<Path> all(String argument) {
        var name = repaired(argument, Host.IS_WINDOWS);
        var wildcard = WILDCARD.matcher(name);
        if (!wildcard.find()
                || (!Host.IS_WINDOWS && Files.exists(one(name), LinkOption.NOFOLLOW_LINKS))) {
            return List.of(one(name));
        }
        int start =
                SEPARATOR
                        .matcher(name)
                        .region(0, wildcard.start())
                        .results()
                        .mapToInt(separator -> separator.end())
                        .max()
                        .orElse(0);
        var found = List.of(one(name.substring(0, start)));
        for (var part :
                SEPARATOR
                        .splitAsStream(name.substring(start))
                        .filter(part -> !part.isEmpty())
                        .toList()) {
            found = found.stream().flatMap(folder -> matching(folder, part).stream()).toList();
        }
        if (found.isEmpty()) {
            throw new Failure("no file matches this wildcard.");
        }
        return found;
    }

    /** Windows reads the end of {@code "caps\"} as a quote within the name, which none can have. */
    static String repaired(String argument, boolean isWindows) {
        int quote = isWindows ? argument.indexOf('"') : -1;
        if (quote < 0) {
            return TypedPaths.expanded(argument);
        }
        var name = argument.substring(0, quote) + "\\";
        if (!argument.substring(quote + 1).isBlank()) {
            // The rest may be a password.
            throw new Failure(
                    "Windows takes the \\\" that ends \""
                            + name
                            + "\" for part of the name, with all that follows. Leave out that backslash.");
        }
        return TypedPaths.expanded(name);
    }

    private static List<Path> matching(Path folder, String part) {
        if (!WILDCARD.matcher(part).find()) {
            var file = folder.resolve(one("./" + part).getFileName());
            return Files.exists(file) ? List.of(file) : List.of();
        }
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        var glob =
                FileSystems.getDefault()
                        .getPathMatcher("glob:" + part.replaceAll("[\\[\\]{}\\\\]", "\\\\$0"));
        var found = new ArrayList<Path>();
        try (var files = Files.newDirectoryStream(folder)) {
            for (var file : files) {
                var name = file.getFileName();
                if (glob.matches(name)
                        && (part.startsWith(".") || !name.toString().startsWith("."))) {
                    found.add(file);
                }
            }
        } catch (IOException e) {
            throw new Failure("can't look in " + folder + ": " + FileFailures.reason(e), e);
        }
        found.sort(null);
        return found;
    }
}
