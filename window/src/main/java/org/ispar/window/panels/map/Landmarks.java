package org.ispar.window.panels.map;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.ispar.commands.text.ObjectLabel;
import org.ispar.commands.text.Surroundings;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.space.Position;
import org.ispar.core.terms.PositionProperty;
import org.ispar.window.theme.ThemeColour;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.objects.ClientObject;
import org.ispar.world.player.Fellowship;
import org.jspecify.annotations.Nullable;

/** Finds what is worth a label on the map, among what the server has told of. */
final class Landmarks {
    /** In the order in which labels get room. */
    enum Kind {
        CORPSE(ThemeColour.BAD, Double.POSITIVE_INFINITY),
        FELLOW(ThemeColour.GOOD, 16),
        LIFESTONE(ThemeColour.CHANNEL, 16),
        PORTAL(ThemeColour.MAGIC, 16),
        VENDOR(ThemeColour.TELL, 4),
        NPC(ThemeColour.SYSTEM, 4);

        private final ThemeColour colour;
        private final double widestScale;

        Kind(ThemeColour colour, double widestScale) {
            this.colour = colour;
            this.widestScale = widestScale;
        }

        ThemeColour colour() {
            return colour;
        }

        /** From further off, what is in sight would be one smear under the player's arrow. */
        boolean showsAt(double scale) {
            return scale <= widestScale;
        }
    }

    record Landmark(Kind kind, String name, Position position, ObjectGuid object) {}

    /** A corpse may have slid this many metres from where the server says that one died. */
    private static final float SAME_DEATH = 10;

    private Landmarks() {}

    /** By kind, and then in an order that doesn't change, so that labels don't swap places. */
    static List<Landmark> in(WorldSnapshot world) {
        var fellows =
                world.player().fellowship().stream()
                        .flatMap(party -> party.members().stream())
                        .map(Fellowship.Member::guid)
                        .collect(Collectors.toSet());
        var found = new ArrayList<Landmark>();
        for (var thing : world.objects()) {
            var position = world.position(thing.guid()).orElse(null);
            var kind = position == null ? null : kindOf(thing, world, fellows);
            if (position != null && kind != null) {
                var name = kind == Kind.CORPSE ? "Your corpse" : ObjectLabel.of(thing);
                found.add(new Landmark(kind, name, position, thing.guid()));
            }
        }
        world.player()
                .get(PositionProperty.LAST_OUTSIDE_DEATH)
                .filter(death -> death.isPossible() && !hasCorpseAt(found, death))
                .ifPresent(death ->
                        found.add(new Landmark(Kind.CORPSE, "Last death", death, ObjectGuid.NONE)));
        found.sort(
                Comparator.comparing(Landmark::kind)
                        .thenComparingInt(landmark -> landmark.object().value()));
        return found;
    }

    private static boolean hasCorpseAt(List<Landmark> found, Position death) {
        return found.stream()
                .anyMatch(landmark ->
                        landmark.kind() == Kind.CORPSE
                                && landmark.position().distanceTo(death) < SAME_DEATH);
    }

    private static @Nullable Kind kindOf(
            ClientObject thing, WorldSnapshot world, Set<ObjectGuid> fellows) {
        if (fellows.contains(thing.guid())) {
            return thing.guid().equals(world.player().guid()) ? null : Kind.FELLOW;
        }
        return switch (Surroundings.kindOf(thing)) {
            case "corpse" ->
                    thing.name().equals("Corpse of " + world.player().name()) ? Kind.CORPSE : null;
            case "lifestone" -> Kind.LIFESTONE;
            case "portal" -> Kind.PORTAL;
            case "vendor" -> Kind.VENDOR;
            case "townsfolk" -> Kind.NPC;
            default -> null;
        };
    }
}
