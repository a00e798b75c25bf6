package org.ispar.commands.text;

import java.util.ArrayList;
import java.util.List;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.objects.ClientObject;

/** What the player has, as lines that are safe for a terminal. */
public final class InventoryText {
    /** The game nests two deep; a server that goes on for ever doesn't get to fill the screen. */
    private static final int MAX_DEPTH = 8;

    private InventoryText() {}

    /** What is carried, as a tree in slot order; no lines if nothing is. */
    public static List<String> tree(WorldSnapshot world) {
        var lines = new ArrayList<String>();
        addContents(world, world.player().guid(), "", 1, lines);
        return lines;
    }

    /** What is worn and wielded, each with its place. */
    public static List<String> equipment(WorldSnapshot world) {
        return world.equipment().stream()
                .map(item ->
                        ObjectLabel.withGuid(item)
                                + "  ("
                                + String.join(", ", item.equippedAt().names())
                                + ")")
                .toList();
    }

    private static void addContents(
            WorldSnapshot world,
            ObjectGuid container,
            String indent,
            int depth,
            List<String> lines) {
        List<ClientObject> contents = world.contents(container).all();
        for (int i = 0; i < contents.size(); i++) {
            boolean isLast = i == contents.size() - 1;
            lines.add(indent + (isLast ? "└─ " : "├─ ") + ObjectLabel.withGuid(contents.get(i)));
            if (depth < MAX_DEPTH) {
                addContents(
                        world,
                        contents.get(i).guid(),
                        indent + (isLast ? "   " : "│  "),
                        depth + 1,
                        lines);
            }
        }
    }
}
