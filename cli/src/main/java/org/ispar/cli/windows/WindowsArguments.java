package org.ispar.cli.windows;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_INT;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/**
 * The arguments as they were given. Java's launcher replaces what looks like a wildcard by file
 * names, in a password too, and drops the letters that the code page lacks.
 */
@SuppressWarnings("restricted") // The launchers enable native access.
public final class WindowsArguments {
    private WindowsArguments() {}

    /** Those of this process, in place of the ones that {@code main} of a class was given. */
    public static String[] inPlaceOf(String[] given, Class<?> main, boolean isNativeLauncher) {
        return given.length == 0
                ? given
                : programsOwn(commandLine(), main.getName(), isNativeLauncher, List.of(given))
                        .toArray(String[]::new);
    }

    static List<String> programsOwn(
            List<String> commandLine, String main, boolean isNative, List<String> given) {
        int before = isNative ? 0 : commandLine.indexOf(main);
        // With the class in an argument file, or called by another program, there is no telling.
        return before < 0 ? given : commandLine.subList(before + 1, commandLine.size());
    }

    private static List<String> commandLine() {
        var line = new WindowsCall("kernel32", "GetCommandLineW", ADDRESS).call();
        var split = new WindowsCall("shell32", "CommandLineToArgvW", ADDRESS, ADDRESS, ADDRESS);
        try (var arena = Arena.ofConfined()) {
            var count = arena.allocate(JAVA_INT);
            var pointers = ((MemorySegment) split.call(line, count)).reinterpret(Long.MAX_VALUE);
            var words = new ArrayList<String>();
            for (int i = 0; i < count.get(JAVA_INT, 0); i++) {
                words.add(
                        pointers.getAtIndex(ADDRESS, i)
                                .reinterpret(Long.MAX_VALUE)
                                .getString(0, StandardCharsets.UTF_16LE));
            }
            return words;
        }
    }
}
