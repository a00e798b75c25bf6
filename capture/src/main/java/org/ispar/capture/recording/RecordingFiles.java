package org.ispar.capture.recording;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.TRUNCATE_EXISTING;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Set;

/** Opens the file of a recording, and puts what can go wrong in words for the user. */
public final class RecordingFiles {
    private static final Set<PosixFilePermission> OWNER_ONLY =
            Set.of(PosixFilePermission.OWNER_READ, PosixFilePermission.OWNER_WRITE);

    private RecordingFiles() {}

    /**
     * An existing file is replaced only if the user asked for that, or it is empty, as mktemp
     * leaves it. Only its owner can read it, since it holds the account's name and private chat.
     */
    public static OutputStream open(Path path, boolean overwrite) throws IOException {
        try {
            if (Files.isDirectory(path)) {
                throw new IOException(
                        "can't record to " + path + ": it is a folder. Name a new file.");
            }
            boolean isEmpty = Files.isRegularFile(path) && Files.size(path) == 0;
            var options =
                    overwrite || isEmpty
                            ? Set.of(WRITE, CREATE, TRUNCATE_EXISTING)
                            : Set.of(WRITE, CREATE_NEW);
            if (!path.getFileSystem().supportedFileAttributeViews().contains("posix")) {
                return Channels.newOutputStream(Files.newByteChannel(path, options));
            }
            if ((overwrite || isEmpty) && Files.isRegularFile(path)) {
                Files.setPosixFilePermissions(path, OWNER_ONLY);
            }
            return Channels.newOutputStream(
                    Files.newByteChannel(
                            path, options, PosixFilePermissions.asFileAttribute(OWNER_ONLY)));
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
