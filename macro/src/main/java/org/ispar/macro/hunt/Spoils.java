package org.ispar.macro.hunt;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.identity.WeenieClassId;
import org.ispar.core.terms.ObjectFlags;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.objects.ClientObject;

/**
 * What this hunt has looted, and what a rule said of it. Nothing is sold or salvaged but what is
 * marked here, and a mark is void once its thing has changed.
 */
final class Spoils {
    /** What becomes of a thing. */
    enum Fate {
        KEEP,
        SELL,
        SALVAGE,
        /** A bag that the hunter made, and may add to. */
        BAG
    }

    private record Mark(Fate fate, WeenieClassId weenieClass, int stackSize) {}

    private final Set<ObjectGuid> ownedAtStart;
    private final Map<ObjectGuid, Mark> marks = new LinkedHashMap<>();

    Spoils(WorldSnapshot world) {
        ownedAtStart =
                Stream.concat(world.equipment().stream(), world.inventory().stream())
                        .map(ClientObject::guid)
                        .collect(Collectors.toUnmodifiableSet());
    }

    void mark(ClientObject thing, Fate fate) {
        if (!ownedAtStart.contains(thing.guid())) {
            marks.put(thing.guid(), new Mark(fate, thing.weenieClass(), thing.stackSize()));
        }
    }

    boolean isLooted(ClientObject thing) {
        return marks.containsKey(thing.guid());
    }

    boolean isToBePartedWith(ClientObject thing) {
        var mark = marks.get(thing.guid());
        return mark != null && mark.fate() != Fate.KEEP;
    }

    /** The things in the packs that have a fate, and are still as they were looted. */
    List<ClientObject> carried(WorldSnapshot world, Fate fate) {
        return marks.entrySet().stream()
                .filter(entry -> entry.getValue().fate() == fate)
                .flatMap(entry ->
                        world
                                .object(entry.getKey())
                                .filter(thing -> isUnchanged(world, thing, entry.getValue()))
                                .stream())
                .toList();
    }

    /** Servers use a guid again, so a mark must not outlast its thing. */
    void forgetWhatIsGone(WorldSnapshot world) {
        marks.keySet().removeIf(guid -> !world.isCarried(guid));
    }

    private static boolean isUnchanged(WorldSnapshot world, ClientObject thing, Mark mark) {
        return world.isCarried(thing.guid())
                && thing.wielder().isEmpty()
                && thing.weenieClass().equals(mark.weenieClass())
                && thing.stackSize() == mark.stackSize()
                && !thing.flags().has(ObjectFlags.RETAINED)
                && world.contents(thing.guid()).all().isEmpty();
    }
}
