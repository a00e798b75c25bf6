package org.ispar.cli.dat;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import org.ispar.cli.io.Failure;
import org.ispar.cli.io.Progress;
import org.ispar.core.files.FileFailures;
import org.ispar.practice.assets.PracticeDats;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code ispar dat practice}. */
@Command(
        name = "practice",
        description = "Write the practice world's DAT files. Other DAT files are never replaced.",
        footerHeading = "%nExample:%n",
        footer = "  ispar dat practice --out dats")
final class PracticeCommand extends Subcommand {
    @Mixin private final OutputFolder out = new OutputFolder();

    @Override
    public Integer call() {
        var folder = out.make();
        try (var progress = new Progress(dat().streams(), "Practice world")) {
            PracticeDats.writeTo(folder, progress::update);
        } catch (FileAlreadyExistsException e) {
            throw new Failure(String.valueOf(e.getMessage()), e);
        } catch (IOException e) {
            throw new Failure(folder + ": can't write the files: " + FileFailures.reason(e), e);
        }
        return 0;
    }
}
