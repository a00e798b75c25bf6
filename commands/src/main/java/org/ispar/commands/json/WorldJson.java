package org.ispar.commands.json;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.space.Position;
import org.ispar.core.terms.Attribute;
import org.ispar.core.terms.IntProperty;
import org.ispar.core.terms.ItemType;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.entities.Entity;
import org.ispar.world.objects.ClientObject;
import org.ispar.world.player.Player;
import org.ispar.world.player.Toolbar;
import tools.jackson.core.JsonGenerator;

/** The world as JSON. Scripts depend on its keys; what the server never told is left out. */
public final class WorldJson {
    private WorldJson() {}

    /** Writes one whole JSON object. */
    public static void write(JsonGenerator json, WorldSnapshot world) {
        json.writeStartObject();
        if (!world.player().guid().isNone()) {
            json.writeStringProperty("player", world.player().guid().toString());
        }
        json.writeArrayPropertyStart("objects");
        for (var object : world.objects()) {
            json.writeStartObject();
            writeObject(json, object, world.entities().entity(object.guid()));
            json.writeEndObject();
        }
        json.writeEndArray();
        writeContents(json, world);
        writeShortcuts(json, world.player().toolbar());
        if (isDescribed(world.player())) {
            SheetJson.write(json.writeName("sheet"), world.player());
        }
        json.writeEndObject();
    }

    /** Adds one object's keys to the open JSON object. */
    public static void writeObject(
            JsonGenerator json, ClientObject object, Optional<Entity> entity) {
        json.writeStringProperty("guid", object.guid().toString());
        json.writeStringProperty("name", object.name());
        if (!object.displayName().equals(object.name())) {
            json.writeStringProperty("displayName", object.displayName());
        }
        writeUnsigned(json, "wcid", object.weenieClass().value());
        writeUnsigned(json, "itemType", object.type().value());
        json.writeStringProperty("icon", object.icon().toString());
        writeIfTold(json, "value", object.get(IntProperty.VALUE));
        writeIfTold(json, "burden", object.get(IntProperty.ENCUMBRANCE_VAL));
        writeIfTold(json, "stackSize", object.get(IntProperty.STACK_SIZE));
        writeIfTold(json, "maxStackSize", object.get(IntProperty.MAX_STACK_SIZE));
        writeUnsigned(json, "effects", object.effects().value());
        writeIfAny(json, "container", object.container());
        writeIfAny(json, "wielder", object.wielder());
        if (!object.equippedAt().isEmpty()) {
            writeUnsigned(json, "equippedAt", object.equippedAt().value());
        }
        if (entity.isPresent()) {
            writeIfAny(json, "parent", entity.get().parent());
            json.writeNumberProperty("instance", entity.get().instance());
            json.writeStringProperty("entity", entity.get().id().toString());
        }
        json.writeName("position");
        entity.flatMap(Entity::lastPosition)
                .ifPresentOrElse(position -> writePosition(json, position), json::writeNull);
    }

    /** Writes a cell and the coordinates in its landblock, as one JSON object. */
    public static void writePosition(JsonGenerator json, Position position) {
        json.writeStartObject();
        json.writeStringProperty("cell", position.cell().toString());
        json.writeNumberProperty("x", position.origin().x());
        json.writeNumberProperty("y", position.origin().y());
        json.writeNumberProperty("z", position.origin().z());
        json.writeEndObject();
    }

    /** A capture that begins after the login has the player's guid, but not its sheet. */
    private static boolean isDescribed(Player player) {
        return player.get(Attribute.STRENGTH).isPresent();
    }

    /** The player's and its packs'. A thing that is in any other container only names it. */
    private static void writeContents(JsonGenerator json, WorldSnapshot world) {
        json.writeObjectPropertyStart("contents");
        var player = world.player().guid();
        if (!player.isNone()) {
            writeContainer(json, world, player);
            for (var pack : world.contents(player).packs()) {
                if (pack.type().has(ItemType.CONTAINER)) {
                    writeContainer(json, world, pack.guid());
                }
            }
        }
        json.writeEndObject();
    }

    private static void writeContainer(
            JsonGenerator json, WorldSnapshot world, ObjectGuid container) {
        var contents = world.contents(container);
        json.writeObjectPropertyStart(container.toString());
        writeGuids(json, "items", contents.items());
        writeGuids(json, "packs", contents.packs());
        json.writeEndObject();
    }

    private static void writeGuids(JsonGenerator json, String key, List<ClientObject> objects) {
        json.writeArrayPropertyStart(key);
        objects.forEach(object -> json.writeString(object.guid().toString()));
        json.writeEndArray();
    }

    private static void writeShortcuts(JsonGenerator json, Toolbar toolbar) {
        json.writeObjectPropertyStart("shortcuts");
        for (int slot = 0; slot < Toolbar.SLOTS; slot++) {
            writeIfAny(json, Integer.toString(slot), toolbar.shortcut(slot));
        }
        json.writeEndObject();
    }

    private static void writeUnsigned(JsonGenerator json, String key, int value) {
        json.writeNumberProperty(key, Integer.toUnsignedLong(value));
    }

    private static void writeIfTold(JsonGenerator json, String key, OptionalInt value) {
        if (value.isPresent()) {
            json.writeNumberProperty(key, value.getAsInt());
        }
    }

    private static void writeIfAny(JsonGenerator json, String key, Optional<ObjectGuid> guid) {
        if (guid.isPresent()) {
            json.writeStringProperty(key, guid.get().toString());
        }
    }
}
