package org.ispar.commands.builtin;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.ispar.client.Bot;
import org.ispar.client.Spell;
import org.ispar.client.SpellComponent;
import org.ispar.commands.line.Reply;
import org.ispar.commands.text.Line;
import org.ispar.commands.text.Names;
import org.ispar.world.player.Player;
import tools.jackson.core.JsonGenerator;

/** All that is known of one spell, for the character that would cast it. */
final class SpellSheet {
    private SpellSheet() {}

    static Reply of(Bot bot, Spell spell) {
        var player = bot.world().player();
        var needed = bot.components().neededFor(spell);
        var missing = bot.components().missingFor(spell);
        return new Reply(
                () -> Line.headed(spell.name(), rows(spell, player, needed, missing), ""),
                json -> {
                    writeProperties(json.writeStartObject(), spell);
                    json.writeStringProperty("description", spell.description())
                            .writeBooleanProperty("known", player.spellbook().contains(spell.id()))
                            .writeNumberProperty("chance", spell.chanceFor(player))
                            .writeNumberProperty("range", spell.rangeFor(player));
                    ComponentCommands.write(json.writeName("components"), needed);
                    ComponentCommands.write(json.writeName("missing"), missing);
                    json.writeEndObject();
                });
    }

    /** What doesn't depend on the caster. */
    static void writeProperties(JsonGenerator json, Spell spell) {
        json.writeNumberProperty("id", spell.id().value())
                .writeStringProperty("name", spell.name())
                .writeStringProperty("school", Names.key(spell.school()))
                .writeNumberProperty("mana", spell.mana())
                .writeBooleanProperty("needsTarget", spell.needsTarget())
                .writeStringProperty("kind", Names.key(spell.kind()))
                .writeStringProperty("family", spell.family().name())
                .writeNumberProperty("category", spell.category().value())
                .writeNumberProperty("level", spell.level())
                .writeNumberProperty("power", spell.power());
        spell.duration().ifPresent(time -> json.writeNumberProperty("seconds", time.toSeconds()));
        if (!spell.element().isEmpty()) {
            json.writeStringProperty("element", Names.key(spell.element()));
        }
    }

    static String clock(Duration time) {
        return "%d:%02d".formatted(time.toMinutes(), time.toSecondsPart());
    }

    private static List<String> rows(
            Spell spell,
            Player player,
            Map<SpellComponent, Integer> needed,
            Map<SpellComponent, Integer> missing) {
        var rows = new ArrayList<String>();
        rows.add(spell.description());
        rows.add(
                "%s, level %d of %s"
                        .formatted(Names.of(spell.school()), spell.level(), spell.family().name()));
        rows.add("Mana: " + spell.mana());
        rows.add(
                "Power: %d, which you cast %d%% of the time"
                        .formatted(spell.power(), (int) (100 * spell.chanceFor(player))));
        spell.duration().ifPresent(time -> rows.add("Lasts: " + clock(time)));
        if (!spell.isOnSelf()) {
            rows.add("Range: " + (int) spell.rangeFor(player) + " m");
        }
        if (!spell.element().isEmpty()) {
            rows.add("Element: " + Names.of(spell.element()));
        }
        if (!needed.isEmpty()) {
            rows.add("Components: " + ComponentCommands.listed(needed));
        }
        if (!missing.isEmpty()) {
            rows.add("You lack: " + ComponentCommands.listed(missing));
        }
        if (!player.spellbook().contains(spell.id())) {
            rows.add("You don't know it.");
        }
        return rows;
    }
}
