package org.ispar.capture.recording;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/** Opens the file of a recording, and puts what can go wrong in words for the user. */
public final class RecordingFiles {
    private RecordingFiles() {}

    /**
     * An existing file is replaced only if the user asked for that, or it is empty, as mktemp
     * leaves it.
     */
    public static OutputStream open(Path path, boolean overwrite) throws IOException {
        try {
            if (Files.isDirectory(path)) {
                throw new IOException(
                        "can't record to " + path + ": it is a folder. Name a new file.");
            }
            boolean isEmpty = Files.isRegularFile(path) && Files.size(path) == 0;
            return overwrite || isEmpty
                    ? Files.newOutputStream(path)
                    : Files.newOutputStream(path, StandardOpenOption.CREATE_NEW);
        } catch (FileAlreadyExistsException e) {
            throw new IOException(
                    path + " already exists. Record to another name, or remove it first.", e);
        } catch (NoSuchFileException e) {
            throw new IOException("can't record to " + path + ": its folder doesn't exist.", e);
        } catch (AccessDeniedException e) {
            throw new IOException("can't record to " + path + ": permission denied.", e);
        }
    }
}
