package org.ispar.cli.dat;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.ispar.cli.io.Failure;
import org.ispar.core.files.FileFailures;
import picocli.CommandLine.Option;

/**
 * Writes result files. One that is there already, with other content, is replaced only when asked.
 */
final class Output {
    @Option(names = "--force", description = "Replace files that are in the way.")
    private boolean force;

    /** Makes a folder, with its parents, unless it is there. */
    static Path folder(Path folder) {
        try {
            return Files.createDirectories(folder);
        } catch (FileAlreadyExistsException e) {
            throw new Failure(folder + ": it is not a folder. Give another --out.", e);
        } catch (IOException e) {
            throw new Failure(folder + ": can't make the folder: " + FileFailures.reason(e), e);
        }
    }

    void write(Path file, byte[] content) {
        try {
            if (!force
                    && Files.isRegularFile(file)
                    && Files.size(file) > 0
                    && !holds(file, content)) {
                throw new Failure(
                        file
                                + ": it already exists, with other content. Add --force to replace it.");
            }
            Files.write(file, content);
        } catch (IOException e) {
            throw new Failure(file + ": can't be written: " + FileFailures.reason(e), e);
        }
    }

    private static boolean holds(Path file, byte[] content) throws IOException {
        return Files.size(file) == content.length
                && Arrays.equals(Files.readAllBytes(file), content);
    }
}
