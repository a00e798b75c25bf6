package org.ispar.commands.builtin;

import java.util.ArrayList;
import java.util.List;
import org.ispar.client.Loot;
import org.ispar.commands.json.ThingJson;
import org.ispar.commands.line.Reply;
import org.ispar.commands.text.Line;
import org.ispar.commands.text.ObjectLabel;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.objects.ClientObject;

/** What {@code loot} says: what was taken, and what had to be left and why. */
final class LootReply {
    private LootReply() {}

    static Reply of(WorldSnapshot world, ClientObject container, Loot loot) {
        return new Reply(
                () -> text(container, loot),
                json -> ThingJson.writeAll(json, world, loot.carried()),
                json -> {
                    ThingJson.writeAll(json.writeName("taken"), world, loot.taken());
                    json.writeArrayPropertyStart("left");
                    for (var left : loot.left()) {
                        ThingJson.writeProperties(json.writeStartObject(), world, left.item());
                        json.writeStringProperty("error", left.failure().getMessage())
                                .writeEndObject();
                    }
                    json.writeEndArray();
                });
    }

    private static List<Line> text(ClientObject container, Loot loot) {
        var taken =
                loot.taken().stream()
                        .map(item ->
                                loot.carried().stream()
                                                .anyMatch(held -> held.guid().equals(item.guid()))
                                        ? ObjectLabel.withGuid(item)
                                        : ObjectLabel.of(item))
                        .toList();
        var lines =
                new ArrayList<>(
                        Line.headed(
                                "From " + container.name() + " you take",
                                taken,
                                "Nothing: it is empty."));
        if (!loot.left().isEmpty()) {
            var left =
                    loot.left().stream()
                            .map(each ->
                                    ObjectLabel.withGuid(each.item())
                                            + "  "
                                            + each.failure().getMessage())
                            .toList();
            lines.addAll(Line.headed("You leave", left, ""));
        }
        return lines;
    }
}
