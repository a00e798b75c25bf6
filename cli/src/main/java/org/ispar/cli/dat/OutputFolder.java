package org.ispar.cli.dat;

import java.nio.file.Path;
import picocli.CommandLine.Option;

/** The option that names the folder for a command's files. */
final class OutputFolder {
    @Option(
            names = "--out",
            required = true,
            paramLabel = "DIR",
            description = "The folder to write to.")
    private Path out = Path.of("");

    /** Makes it, unless it is there. */
    Path make() {
        return Output.folder(out);
    }
}
