package org.ispar.commands.builtin;

import java.util.stream.IntStream;
import org.ispar.commands.json.ThingJson;
import org.ispar.commands.line.Command;
import org.ispar.commands.line.CommandException;
import org.ispar.commands.line.Reply;
import org.ispar.commands.line.Topic;
import org.ispar.commands.text.InventoryText;
import org.ispar.commands.text.Line;
import org.ispar.commands.text.ObjectLabel;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.player.Toolbar;

/** What the player has and is. */
final class CharacterCommands {
    static final Topic TOPIC =
            new Topic(
                    "Yourself",
                    Command.view("inventory", "What you carry.", CharacterCommands::inventory),
                    Command.view(
                            "equipment", "What you wear and wield.", CharacterCommands::equipment),
                    Command.view("toolbar", "Your shortcuts.", CharacterCommands::toolbar),
                    Command.view(
                            "status",
                            "Your vitals, attributes, skills and burden.",
                            CharacterCommands::status));

    private CharacterCommands() {}

    private static Reply status(WorldSnapshot world) {
        if (!world.isInWorld()) {
            throw new CommandException("No character is in the world.");
        }
        return StatusSheet.of(world.player());
    }

    private static Reply inventory(WorldSnapshot world) {
        return new Reply(
                () -> Line.headed("Inventory", InventoryText.tree(world), "You carry nothing."),
                json -> ThingJson.writeAll(json, world, world.inventory()));
    }

    private static Reply equipment(WorldSnapshot world) {
        return new Reply(
                () ->
                        Line.headed(
                                "Equipment",
                                InventoryText.equipment(world),
                                "You wear and wield nothing."),
                json -> ThingJson.writeAll(json, world, world.equipment()));
    }

    private static Reply toolbar(WorldSnapshot world) {
        var toolbar = world.player().toolbar();
        var slots =
                IntStream.range(0, Toolbar.SLOTS)
                        .filter(slot -> toolbar.shortcut(slot).isPresent())
                        .boxed()
                        .toList();
        var lines =
                slots.stream()
                        .map(slot ->
                                "%2d  %s"
                                        .formatted(
                                                slot,
                                                toolbar.object(slot)
                                                        .map(ObjectLabel::of)
                                                        .orElse("(not here)")));
        return new Reply(
                () -> Line.headed("Toolbar", lines.toList(), "It is empty."),
                json -> {
                    json.writeStartArray();
                    for (int slot : slots) {
                        json.writeStartObject()
                                .writeNumberProperty("slot", slot)
                                .writeStringProperty(
                                        "guid", toolbar.shortcut(slot).orElseThrow().toString());
                        toolbar.object(slot)
                                .ifPresent(item ->
                                        json.writeStringProperty("name", item.name())
                                                .writeStringProperty("icon", item.icon().toString())
                                                .writeNumberProperty(
                                                        "stackSize", item.stackSize()));
                        json.writeEndObject();
                    }
                    json.writeEndArray();
                });
    }
}
