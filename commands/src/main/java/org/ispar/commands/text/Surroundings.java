package org.ispar.commands.text;

import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import org.ispar.core.space.MapCoordinates;
import org.ispar.core.space.Position;
import org.ispar.core.terms.IntProperty;
import org.ispar.core.terms.RadarBehavior;
import org.ispar.world.Filters;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.objects.ClientObject;

/** Places, and the things at them, in words. */
public final class Surroundings {
    private static final List<String> POINTS = List.of("N", "NE", "E", "SE", "S", "SW", "W", "NW");

    private record Kind(String name, Predicate<ClientObject> test) {}

    /** The first that fits wins: a vendor is also one of the townsfolk. */
    private static final List<Kind> KINDS =
            List.of(
                    new Kind("player", Filters.player()),
                    new Kind("vendor", Filters.vendor()),
                    new Kind("monster", Filters.monster()),
                    new Kind("townsfolk", Filters.npc()),
                    new Kind("creature", Filters.creature()),
                    new Kind("corpse", Filters.corpse()),
                    new Kind("portal", Filters.portal()),
                    new Kind("lifestone", Filters.lifestone()),
                    new Kind("door", Filters.door()),
                    new Kind("item", Filters.item()),
                    new Kind("container", Filters.container()));

    private Surroundings() {}

    /**
     * What the radar shows, nearest first: those in its range that the server marks for it, and
     * else the living and the ways to travel.
     */
    public static List<ClientObject> radar(WorldSnapshot world) {
        return world.entities().radar().stream()
                .flatMap(entity -> world.object(entity.guid()).stream())
                .filter(Surroundings::hasBlip)
                .toList();
    }

    private static boolean hasBlip(ClientObject thing) {
        var marked = RadarBehavior.of(thing.get(IntProperty.SHOWABLE_ON_RADAR).orElse(0));
        if (marked.equals(RadarBehavior.NONE)) {
            return Filters.creature().or(Filters.portal()).or(Filters.lifestone()).test(thing);
        }
        return !marked.equals(RadarBehavior.SHOW_NEVER);
    }

    /** One word for what a thing is. */
    public static String kindOf(ClientObject thing) {
        return KINDS.stream()
                .filter(kind -> kind.test().test(thing))
                .map(Kind::name)
                .findFirst()
                .orElse("fixture");
    }

    /** The nearest of the eight points of the compass. */
    public static String compassPoint(float heading) {
        return POINTS.get(Math.floorMod(Math.round(heading * POINTS.size() / 360), POINTS.size()));
    }

    public static String place(Position position) {
        var origin = position.origin();
        return String.format(
                Locale.ROOT,
                "%s%s, facing %s (cell %s at %.1f, %.1f, %.1f)",
                MapCoordinates.of(position),
                position.cell().isIndoors() ? ", indoors" : "",
                compassPoint(position.heading()),
                position.cell(),
                origin.x(),
                origin.y(),
                origin.z());
    }

    /** A row of a list of things: how far, which way, what, and its guid. */
    public static Line row(WorldSnapshot world, Position from, ClientObject thing) {
        var way = from.offsetTo(world.position(thing.guid()).orElse(from));
        var health =
                thing.healthFraction().stream()
                        .mapToObj(fraction -> " (" + Math.round(fraction * 100) + "%)")
                        .findFirst()
                        .orElse("");
        var kind = kindOf(thing);
        var tone =
                switch (kind) {
                    case "monster" -> Tone.COMBAT;
                    case "player", "vendor", "townsfolk" -> Tone.TELL;
                    case "portal", "lifestone" -> Tone.MAGIC;
                    case "fixture" -> Tone.FAINT;
                    default -> Tone.PLAIN;
                };
        return new Line(
                tone,
                String.format(
                        Locale.ROOT,
                        "%6.1f m %-2s  %-32s %-10s %s",
                        way.length(),
                        compassPoint(way.heading()),
                        ObjectLabel.of(thing) + health,
                        kind,
                        thing.guid()));
    }
}
