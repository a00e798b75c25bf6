package org.ispar.commands.find;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.ispar.commands.settings.FolderLock;
import org.ispar.commands.settings.SettingsFile;
import org.ispar.core.files.FileFailures;

/**
 * The folder of inventories: a folder a server, and in it a file a character. Only the process that
 * plays a character writes its file. Every method blocks, and any thread may call it.
 */
public final class SavedInventories {
    static final int MAX_CHARACTERS = 1000;
    static final int MAX_PASSED_ON = 500;

    private static final String SUFFIX = ".json";

    /** The appraisals of things that have left a server's characters, the latest first. */
    private static final String PASSED_ON = "passed-on";

    private final Path folder;

    /** Those of a settings folder. */
    public SavedInventories(Path settings) {
        this.folder = settings.resolve("inventories");
    }

    /** Searches them all. */
    public FoundItems find(List<String> words) {
        return find(words, List.of());
    }

    /**
     * Deletes what is saved of the characters with a name, on any server, and says whose it was.
     */
    public List<Path> forget(String character) throws IOException {
        var theirs = files().stream().filter(file -> file.endsWith(fileName(character))).toList();
        for (var file : theirs) {
            Files.deleteIfExists(file);
        }
        return theirs;
    }

    /** Characters that are being played count as they are now, in place of their files. */
    FoundItems find(List<String> words, List<SavedInventory> playing) {
        var search = new ItemSearch(words);
        playing.forEach(search::lookIn);
        try {
            var files = files();
            // One at a time, so that only what is found takes memory.
            files.stream()
                    .limit(MAX_CHARACTERS)
                    .flatMap(file -> read(file, search::report).stream())
                    .filter(saved ->
                            playing.stream().noneMatch(live -> live.owner().is(saved.owner())))
                    .forEach(search::lookIn);
            if (files.size() > MAX_CHARACTERS) {
                search.report(
                        "only the "
                                + MAX_CHARACTERS
                                + " characters that were played last are searched. Delete files in "
                                + folder
                                + ".");
            }
        } catch (IOException e) {
            search.report(folder + " can't be read (" + FileFailures.reason(e) + ").");
        }
        return search.result();
    }

    /** What was saved of a character; nothing if its file is damaged, which the next save mends. */
    List<SavedItem> itemsOf(ItemOwner owner) {
        return itemsIn(fileOf(owner));
    }

    List<SavedItem> passedOn(String server) {
        return itemsIn(folderOf(server).resolve(PASSED_ON));
    }

    void save(SavedInventory inventory) throws IOException {
        replace(fileOf(inventory.owner()), inventory);
    }

    /**
     * Keeps appraisals for whichever character has the things next. All processes share this file.
     */
    void passOn(SavedInventory gone) throws IOException {
        var server = gone.owner().server();
        var file = folderOf(server).resolve(PASSED_ON);
        createFolderOf(file);
        FolderLock.whileHeld(
                file,
                () -> {
                    var listed = new HashSet<SavedItem.Identity>();
                    var items =
                            Stream.concat(gone.items().stream(), passedOn(server).stream())
                                    .filter(item -> listed.add(item.identity()))
                                    .limit(MAX_PASSED_ON)
                                    .toList();
                    replace(file, new SavedInventory(gone.owner(), gone.seen(), items));
                });
    }

    Path fileOf(ItemOwner owner) {
        return folderOf(owner.server()).resolve(fileName(owner.character()));
    }

    private Path folderOf(String server) {
        return folder.resolve(SettingsFile.fileName(server));
    }

    private static String fileName(String character) {
        return SettingsFile.fileName(character.toLowerCase(Locale.ROOT)) + SUFFIX;
    }

    /** The latest first. */
    private List<Path> files() throws IOException {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        var times = new HashMap<Path, FileTime>();
        Files.walkFileTree(
                folder,
                Set.of(FileVisitOption.FOLLOW_LINKS),
                2,
                new SimpleFileVisitor<>() {
                    @Override
                    public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                        if (attributes.isRegularFile() && file.toString().endsWith(SUFFIX)) {
                            times.put(file, attributes.lastModifiedTime());
                        }
                        return FileVisitResult.CONTINUE;
                    }

                    @Override
                    public FileVisitResult visitFileFailed(Path file, IOException failure)
                            throws IOException {
                        // Another process's draft may go while the folder is listed.
                        return failure instanceof NoSuchFileException
                                ? FileVisitResult.CONTINUE
                                : super.visitFileFailed(file, failure);
                    }
                });
        return times.entrySet().stream()
                .sorted(Map.Entry.<Path, FileTime>comparingByValue().reversed())
                .map(Map.Entry::getKey)
                .toList();
    }

    private static List<SavedItem> itemsIn(Path file) {
        return read(file, _ -> {}).map(SavedInventory::items).orElse(List.of());
    }

    private static Optional<SavedInventory> read(Path file, Consumer<String> problems) {
        try {
            return Optional.of(InventoryFile.read(file));
        } catch (NoSuchFileException _) {
            return Optional.empty();
        } catch (IOException e) {
            problems.accept(
                    file
                            + " is not searched: "
                            + (e instanceof FileSystemException
                                    ? "it can't be read"
                                    : e.getMessage())
                            + ".");
            return Optional.empty();
        }
    }

    private static void replace(Path file, SavedInventory inventory) throws IOException {
        try {
            var _ = InventoryFile.read(file);
        } catch (InventoryFile.NewerSchemaException e) {
            throw e;
        } catch (IOException _) {
            // There is none yet, or it is damaged, and the server has just told what belongs in it.
            createFolderOf(file);
        }
        InventoryFile.write(file, inventory);
    }

    /** The files' names are the characters', so nobody else may list them. */
    private static void createFolderOf(Path file) throws IOException {
        var parent = file.toAbsolutePath().resolveSibling("");
        if (file.getFileSystem().supportedFileAttributeViews().contains("posix")) {
            Files.createDirectories(
                    parent,
                    PosixFilePermissions.asFileAttribute(
                            PosixFilePermissions.fromString("rwx------")));
        } else {
            Files.createDirectories(parent);
        }
    }
}
