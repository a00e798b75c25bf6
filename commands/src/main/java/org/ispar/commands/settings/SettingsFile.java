package org.ispar.commands.settings;

import java.io.IOException;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.ispar.commands.json.JsonLines;
import org.ispar.core.files.AtomicFile;
import org.ispar.core.files.FileFailures;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.json.JsonFactory;

/**
 * Text values by key, as {@code {"schema": 1, "values": {…}}}. A damaged file is moved aside, and
 * one from a newer Ispar is left as it is; either way the user is warned, and play goes on.
 */
public final class SettingsFile {
    public static final int SCHEMA = 1;

    /** Thousands of times what any settings take. */
    private static final int MAX_BYTES = 4 << 20;

    private final Path file;
    private final Consumer<String> warnings;

    /** Replaced whole, so that a reader never waits for the disk. */
    private volatile SortedMap<String, String> values = new TreeMap<>();

    private boolean saves = true;

    public SettingsFile(Path file, Consumer<String> warnings) {
        this.file = file;
        this.warnings = warnings;
        if (load().isPresent()) {
            // Another process may be setting the same damaged file aside, and saving a good one.
            whileLocked(this::loadOrMoveAside);
        }
    }

    /** Text from a server or a user as one harmless part of a path. */
    public static String fileName(String text) {
        return URLEncoder.encode(text, StandardCharsets.UTF_8)
                .replace("*", "%2A")
                .replaceAll("^\\.|\\.$", "%2E")
                .replaceFirst("^$", "%");
    }

    public Optional<String> get(String key) {
        return Optional.ofNullable(values.get(key));
    }

    public SortedMap<String, String> all() {
        return Collections.unmodifiableSortedMap(new TreeMap<>(values));
    }

    /**
     * Changes the values and saves them. Other processes may share the file, so it is read again
     * first, under a lock.
     */
    public synchronized void update(Consumer<Map<String, String>> change) {
        if (!saves
                || !whileLocked(() -> {
                    loadOrMoveAside();
                    applyAndSave(change);
                })) {
            applyAndSave(change);
        }
    }

    /** False if the lock can't be had, after which nothing is saved. */
    private boolean whileLocked(FolderLock.Change change) {
        try {
            FolderLock.whileHeld(file, change);
            return true;
        } catch (IOException e) {
            stopSaving("it can't be written (" + FileFailures.reason(e) + ")");
            return false;
        }
    }

    private void applyAndSave(Consumer<Map<String, String>> change) {
        var changed = new TreeMap<>(values);
        change.accept(changed);
        var text =
                JsonLines.indented(
                                json -> {
                                    json.writeStartObject()
                                            .writeNumberProperty("schema", SCHEMA)
                                            .writeObjectPropertyStart("values");
                                    changed.forEach(json::writeStringProperty);
                                    json.writeEndObject().writeEndObject();
                                })
                        .concat("\n")
                        .getBytes(StandardCharsets.UTF_8);
        if (text.length > MAX_BYTES) {
            throw new IllegalArgumentException(
                    "settings may take at most " + (MAX_BYTES >> 20) + " MiB");
        }
        values = changed;
        if (saves) {
            save(text);
        }
    }

    private void save(byte[] text) {
        try {
            AtomicFile.replace(file, text);
        } catch (IOException e) {
            stopSaving("it can't be written (" + FileFailures.reason(e) + ")");
        }
    }

    private void loadOrMoveAside() {
        load().ifPresent(this::moveAside);
    }

    /** Gives what is wrong with the file, if it is damaged. */
    private Optional<String> load() {
        try (var in = Files.newInputStream(file)) {
            parse(in.readNBytes(MAX_BYTES));
        } catch (NoSuchFileException _) {
            // Nothing has been saved yet.
        } catch (IOException e) {
            stopSaving("it can't be read (" + FileFailures.reason(e) + ")");
        } catch (JacksonException | IllegalArgumentException damage) {
            return Optional.of(
                    damage instanceof JacksonException json
                            ? JsonDamage.of(json)
                            : String.valueOf(damage.getMessage()));
        }
        return Optional.empty();
    }

    private void parse(byte[] bytes) {
        var found = new TreeMap<String, String>();
        int schema = 0;
        try (var json = new JsonFactory().createParser(ObjectReadContext.empty(), bytes)) {
            require(json.nextToken() == JsonToken.START_OBJECT, "it is not a JSON object");
            for (var key = json.nextName(); key != null; key = json.nextName()) {
                json.nextToken();
                if (key.equals("schema")) {
                    schema = json.getValueAsInt();
                } else if (key.equals("values") && schema <= SCHEMA) {
                    readValues(json, found);
                } else {
                    json.skipChildren();
                }
            }
        }
        require(schema >= 1, "it has no schema version");
        if (schema > SCHEMA) {
            stopSaving("it is from a newer Ispar (schema " + schema + ")");
        } else {
            values = found;
        }
    }

    private static void readValues(JsonParser json, Map<String, String> found) {
        require(json.currentToken() == JsonToken.START_OBJECT, "its values are not an object");
        for (var key = json.nextName(); key != null; key = json.nextName()) {
            require(json.nextToken().isScalarValue(), "the value of " + key + " is not text");
            found.put(key, json.getString());
        }
    }

    private void moveAside(String damage) {
        var aside = file.resolveSibling(file.getFileName() + ".damaged");
        for (int copy = 2; Files.exists(aside); copy++) {
            aside = file.resolveSibling(file.getFileName() + ".damaged-" + copy);
        }
        try {
            Files.move(file, aside);
            warnings.accept(
                    file
                            + " is damaged: "
                            + damage
                            + ". It is kept as "
                            + aside.getFileName()
                            + ", and the defaults are used.");
        } catch (IOException e) {
            stopSaving("it is damaged (" + damage + ")");
        }
    }

    private void stopSaving(String reason) {
        saves = false;
        warnings.accept("changes to " + file + " won't be saved: " + reason + ".");
    }

    private static void require(boolean condition, String damage) {
        if (!condition) {
            throw new IllegalArgumentException(damage);
        }
    }
}
