package org.ispar.cli.export.content;

import java.util.Comparator;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.LongAdder;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.identity.WeenieClassId;
import org.ispar.core.space.Position;
import org.ispar.core.terms.ItemType;
import org.ispar.protocol.message.object.WeenieDescription;

/**
 * Gathers sightings from any number of threads. Its memory grows with the classes and spawns alone.
 */
public final class ContentMerger {
    /**
     * A fixed guid is one spawn. Any other is given out again after each restart, so it is the same
     * spawn only with the same class, in the same landblock.
     */
    private record SpawnKey(int guid, int wcid, int landblock) {}

    private static final WeenieClassId UNKNOWN = new WeenieClassId(0);

    private final Map<WeenieClassId, ClassTallies> classes = new ConcurrentHashMap<>();
    private final Map<ObjectGuid, ClassTallies> undescribed = new ConcurrentHashMap<>();
    private final Map<SpawnKey, Spawn> spawns = new ConcurrentHashMap<>();

    public ClassTallies ofClass(WeenieClassId wcid, Sighting seen) {
        return classes.computeIfAbsent(wcid, _ -> new ClassTallies(seen));
    }

    /**
     * For an object that its session never described. If its guid is fixed, another capture may.
     */
    public ClassTallies ofUndescribed(ObjectGuid guid, Sighting seen) {
        return undescribed.computeIfAbsent(guid, _ -> new ClassTallies(seen));
    }

    public void addSpawn(
            ObjectGuid guid, WeenieDescription weenie, Position position, Sighting seen) {
        var wcid = weenie.wcid();
        boolean isFixed = Spawn.isFixed(guid);
        var key =
                isFixed
                        ? fixedKey(guid)
                        : new SpawnKey(
                                guid.value(), wcid.value(), position.cell().value() >>> Short.SIZE);
        var claim =
                new Spawn.Claim(wcid, weenie.itemType().has(ItemType.CREATURE) ? null : position);
        spawns.compute(
                key,
                (_, known) -> {
                    if (known == null) {
                        return new Spawn(
                                guid,
                                wcid,
                                position,
                                seen,
                                isFixed ? new Tally(claim, seen) : null);
                    }
                    var claims = known.claims();
                    if (claims != null) {
                        claims.add(claim, seen);
                    }
                    return seen.isBefore(known.seen())
                            ? new Spawn(guid, wcid, position, seen, claims)
                            : known;
                });
    }

    /**
     * Call it once, after the last sighting. It counts the appraised creatures that no capture
     * describes.
     */
    public MergedContent finish(LongAdder leftOut) {
        var unknownVendors = new TreeMap<ObjectGuid, Weenie>();
        undescribed.forEach((guid, tallies) -> {
            var spawn = spawns.get(fixedKey(guid));
            if (spawn != null) {
                ofClass(spawn.wcid(), spawn.seen()).addAll(tallies);
            } else {
                unknownVendors.put(guid, tallies.settle(UNKNOWN));
            }
        });
        int undescribed = unknownVendors.size();
        unknownVendors.values().removeIf(weenie -> !weenie.hasShop());
        leftOut.add(undescribed - unknownVendors.size());
        return new MergedContent(
                classes.entrySet().stream()
                        .map(entry -> entry.getValue().settle(entry.getKey()))
                        .sorted(Comparator.comparingInt(weenie -> weenie.wcid().value()))
                        .toList(),
                spawns.values().stream()
                        .sorted(
                                Comparator.comparing(Spawn::guid)
                                        .thenComparing(Spawn::seen)
                                        .thenComparingInt(spawn -> spawn.wcid().value())
                                        .thenComparing(spawn -> spawn.position().cell()))
                        .toList(),
                unknownVendors);
    }

    private static SpawnKey fixedKey(ObjectGuid guid) {
        return new SpawnKey(guid.value(), 0, 0);
    }
}
