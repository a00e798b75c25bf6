package org.ispar.practice.worldfile;

import java.util.List;

/** A world file can't be used. The message has a line for each mistake. */
public final class WorldFileException extends Exception {
    private static final long serialVersionUID = 1;

    private final String file;
    private final transient List<WorldFileMistake> mistakes;

    WorldFileException(String file, List<WorldFileMistake> mistakes) {
        this.file = file;
        this.mistakes = List.copyOf(mistakes);
    }

    /** In the order of their lines. */
    public List<WorldFileMistake> mistakes() {
        return mistakes;
    }

    /** Each mistake as {@code file:line: cause}. */
    public List<String> lines() {
        return mistakes.stream()
                .map(mistake -> file + ":" + mistake.line() + ": " + mistake.cause())
                .toList();
    }

    @Override
    public String getMessage() {
        return String.join("\n", lines());
    }
}
