package org.ispar.commands.json;

import java.util.List;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.objects.ClientObject;
import tools.jackson.core.JsonGenerator;

/**
 * An object in a command's result: its keys of the world's JSON, and how far away and how well it
 * is.
 */
public final class ThingJson {
    private ThingJson() {}

    public static void write(JsonGenerator json, WorldSnapshot world, ClientObject thing) {
        writeProperties(json.writeStartObject(), world, thing);
        json.writeEndObject();
    }

    public static void writeProperties(
            JsonGenerator json, WorldSnapshot world, ClientObject thing) {
        WorldJson.writeObject(json, thing, world.entities().entity(thing.guid()));
        world.distanceTo(thing.guid())
                .ifPresent(metres -> json.writeNumberProperty("distance", (float) metres));
        thing.healthFraction()
                .ifPresent(health -> json.writeNumberProperty("healthFraction", (float) health));
        thing.manaFraction()
                .ifPresent(mana -> json.writeNumberProperty("manaFraction", (float) mana));
    }

    public static void writeAll(
            JsonGenerator json, WorldSnapshot world, List<ClientObject> things) {
        json.writeStartArray();
        things.forEach(thing -> write(json, world, thing));
        json.writeEndArray();
    }
}
