package org.ispar.commands.find;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.DateTimeException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.ispar.commands.appraisal.Fact;
import org.ispar.commands.json.JsonLines;
import org.ispar.commands.settings.JsonDamage;
import org.ispar.commands.text.Tone;
import org.ispar.core.files.AtomicFile;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.identity.WeenieClassId;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.json.JsonFactory;

/** One inventory as a JSON file, which only its owner can read, and which is never half written. */
final class InventoryFile {
    static final int SCHEMA = 1;

    /** Some twenty times what a full inventory of appraised loot takes. */
    private static final int MAX_BYTES = 16 << 20;

    /** A file that a later version wrote, and that must be left as it is. */
    static final class NewerSchemaException extends IOException {
        private static final long serialVersionUID = 1L;

        NewerSchemaException(long schema) {
            super("it is from a newer Ispar (schema " + schema + ")");
        }
    }

    private InventoryFile() {}

    static SavedInventory read(Path file) throws IOException {
        try (var in = Files.newInputStream(file);
                var json =
                        new JsonFactory()
                                .createParser(
                                        ObjectReadContext.empty(), in.readNBytes(MAX_BYTES))) {
            json.nextToken();
            var root = valueAt(json);
            long schema = field(root, "schema", Long.class);
            if (schema > SCHEMA) {
                throw new NewerSchemaException(schema);
            }
            return new SavedInventory(
                    new ItemOwner(
                            text(root, "server"), text(root, "world"), text(root, "character")),
                    Instant.parse(text(root, "seen")),
                    list(root, "items")
                            .limit(SavedInventory.MAX_ITEMS)
                            .map(InventoryFile::item)
                            .toList());
        } catch (JacksonException damage) {
            throw new IOException("it is damaged: " + JsonDamage.of(damage), damage);
        } catch (IllegalArgumentException | DateTimeException damage) {
            throw new IOException("it is damaged: " + damage.getMessage(), damage);
        }
    }

    static void write(Path file, SavedInventory inventory) throws IOException {
        var bytes =
                JsonLines.utf8(json -> {
                    writeOwner(
                            json.writeStartObject().writeNumberProperty("schema", SCHEMA),
                            inventory.owner(),
                            inventory.seen());
                    json.writeArrayPropertyStart("items");
                    inventory
                            .items()
                            .forEach(item ->
                                    writeItem(json.writeStartObject(), item).writeEndObject());
                    json.writeEndArray().writeEndObject();
                });
        if (bytes.length > MAX_BYTES) {
            throw new IOException("it would take more than " + (MAX_BYTES >> 20) + " MiB");
        }
        AtomicFile.replace(file, bytes);
    }

    static JsonGenerator writeOwner(JsonGenerator json, ItemOwner owner, Instant seen) {
        return json.writeStringProperty("server", owner.server())
                .writeStringProperty("world", owner.world())
                .writeStringProperty("character", owner.character())
                .writeStringProperty("seen", seen.toString());
    }

    static JsonGenerator writeItem(JsonGenerator json, SavedItem item) {
        json.writeStringProperty("guid", item.guid().toString())
                .writeNumberProperty("wcid", Integer.toUnsignedLong(item.template().value()))
                .writeStringProperty("name", item.name())
                .writeStringProperty("displayName", item.displayName())
                .writeNumberProperty("count", item.count())
                .writeStringProperty("place", item.place())
                .writeBooleanProperty("appraised", item.isAppraised())
                .writeArrayPropertyStart("facts");
        for (var fact : item.facts()) {
            json.writeStartObject()
                    .writeStringProperty("label", fact.label())
                    .writeStringProperty("text", fact.text())
                    .writeStringProperty("note", fact.note())
                    .writeEndObject();
        }
        return json.writeEndArray();
    }

    private static SavedItem item(Object item) {
        return new SavedItem(
                ObjectGuid.parse(text(item, "guid")),
                new WeenieClassId(field(item, "wcid", Long.class).intValue()),
                text(item, "name"),
                text(item, "displayName"),
                field(item, "count", Long.class).intValue(),
                text(item, "place"),
                field(item, "appraised", Boolean.class),
                list(item, "facts")
                        .map(fact ->
                                new Fact(
                                        text(fact, "label"),
                                        text(fact, "text"),
                                        Tone.PLAIN,
                                        text(fact, "note")))
                        .toList());
    }

    private static String text(Object object, String key) {
        return field(object, key, String.class);
    }

    private static Stream<?> list(Object object, String key) {
        List<?> values = field(object, key, List.class);
        return values.stream();
    }

    private static <T> T field(Object object, String key, Class<T> type) {
        if (object instanceof Map<?, ?> fields && type.isInstance(fields.get(key))) {
            return type.cast(Objects.requireNonNull(fields.get(key)));
        }
        throw new IllegalArgumentException("'" + key + "' is missing or of the wrong kind");
    }

    /** As maps, lists, strings, longs and booleans. The parser bounds the depth. */
    private static Object valueAt(JsonParser json) {
        return switch (json.currentToken()) {
            case null -> throw new IllegalArgumentException("it is empty");
            case START_OBJECT -> {
                var fields = new HashMap<String, Object>();
                for (var key = json.nextName(); key != null; key = json.nextName()) {
                    json.nextToken();
                    fields.put(key, valueAt(json));
                }
                yield fields;
            }
            case START_ARRAY -> {
                var values = new ArrayList<Object>();
                while (json.nextToken() != JsonToken.END_ARRAY) {
                    values.add(valueAt(json));
                }
                yield values;
            }
            case VALUE_NUMBER_INT -> json.getLongValue();
            case VALUE_TRUE, VALUE_FALSE -> json.getBooleanValue();
            default -> json.getString();
        };
    }
}
