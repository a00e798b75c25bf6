package org.ispar.commands.json;

import java.util.List;
import org.ispar.commands.text.AttributeOrder;
import org.ispar.commands.text.Names;
import org.ispar.core.terms.Vital;
import org.ispar.world.player.Player;
import tools.jackson.core.JsonGenerator;

/** The character's sheet, as {@code status} and the world's JSON have it. */
public final class SheetJson {
    private SheetJson() {}

    /** Writes one whole JSON object. */
    public static void write(JsonGenerator json, Player player) {
        json.writeStartObject()
                .writeStringProperty("guid", player.guid().toString())
                .writeStringProperty("name", player.name())
                .writeNumberProperty("level", player.level())
                .writeNumberProperty("totalExperience", player.totalExperience())
                .writeNumberProperty("unspentExperience", player.unspentExperience())
                .writeNumberProperty("luminance", player.luminance())
                .writeNumberProperty("pyreals", player.pyreals())
                .writeNumberProperty("burden", player.burden())
                .writeNumberProperty("burdenCapacity", player.burdenCapacity())
                .writeStringProperty("combatMode", Names.key(player.combatMode()));
        for (var vital : List.of(Vital.HEALTH, Vital.STAMINA, Vital.MANA)) {
            var level = player.vital(vital);
            VitalsJson.write(json, vital, level.current(), level.maximum());
        }
        writeAttributes(json, player);
        writeSkills(json, player);
        json.writeArrayPropertyStart("spells");
        player.spellbook().forEach(spell -> json.writeNumber(spell.value()));
        json.writeEndArray().writeEndObject();
    }

    private static void writeAttributes(JsonGenerator json, Player player) {
        json.writeObjectPropertyStart("attributes");
        for (var attribute : AttributeOrder.SHOWN) {
            var level = player.attribute(attribute);
            json.writeObjectPropertyStart(Names.key(attribute))
                    .writeNumberProperty("current", level.current())
                    .writeNumberProperty("base", level.base())
                    .writeEndObject();
        }
        json.writeEndObject();
    }

    private static void writeSkills(JsonGenerator json, Player player) {
        json.writeObjectPropertyStart("skills");
        player.skills()
                .forEach((skill, level) ->
                        json.writeObjectPropertyStart(Names.key(skill))
                                .writeNumberProperty("current", level.current())
                                .writeNumberProperty("base", level.base())
                                .writeStringProperty("training", Names.key(level.training()))
                                .writeEndObject());
        json.writeEndObject();
    }
}
