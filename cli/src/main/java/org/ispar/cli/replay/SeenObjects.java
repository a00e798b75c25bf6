package org.ispar.cli.replay;

import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.function.Consumer;
import org.ispar.core.identity.LandblockId;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.protocol.message.appraisal.AppraisalResult;
import org.ispar.world.Event;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.entities.Entity;
import org.ispar.world.events.ObjectAdded;
import org.ispar.world.events.ObjectRemoved;
import org.ispar.world.events.ShopChanged;
import org.ispar.world.objects.Appraisal;
import org.ispar.world.objects.ClientObject;
import org.ispar.world.objects.table.AppraisalRecord;
import org.jspecify.annotations.Nullable;

/**
 * Every object that one session sees, kept past its removal so that one that comes back is listed
 * once.
 */
final class SeenObjects {
    /**
     * Hours of hunting. Past it, the object seen longest ago is listed early, and again if it comes
     * back.
     */
    static final int MAX_KEPT = 20_000;

    private final SequencedMap<ObjectGuid, SeenObject> byGuid = new LinkedHashMap<>();
    private final Consumer<SeenObject> listing;

    /**
     * Those first seen in the message that is being applied, whose date is told after its events.
     */
    private final List<SeenObject> undated = new ArrayList<>();

    private WorldSnapshot before;

    SeenObjects(WorldSnapshot start, Consumer<SeenObject> listing) {
        this.before = start;
        this.listing = listing;
    }

    void note(Event event) {
        switch (event) {
            case ObjectAdded added -> see(added.object(), added.world());
            case ObjectRemoved removed -> see(removed.object(), before);
            case ShopChanged changed ->
                    changed.shop()
                            .ifPresent(shop ->
                                    shop.wares()
                                            .forEach(ware ->
                                                    seeWare(
                                                            ware.item(),
                                                            shop.vendor(),
                                                            changed.world())));
            default -> {}
        }
    }

    /**
     * Taken from the message, since a capture that starts late appraises things that it never
     * describes.
     */
    void noteAppraisal(AppraisalResult result) {
        var seen = seenObject(result.guid());
        if (seen.appraisal == null || result.success() || !seen.appraisal.succeeded()) {
            seen.appraisal = AppraisalRecord.of(result);
        }
    }

    void mark(ObjectGuid guid) {
        if (!guid.isNone()) {
            seenObject(guid).marked = true;
        }
    }

    /**
     * Tells how the world stands between messages: a removed object's place is only in the world
     * before.
     */
    void follow(WorldSnapshot world, @Nullable Instant date) {
        before = world;
        undated.forEach(seen -> seen.date = date);
        undated.clear();
    }

    void finish(WorldSnapshot world) {
        world.objects().forEach(object -> see(object, world));
        byGuid.values().forEach(this::list);
    }

    private void seeWare(ClientObject ware, ObjectGuid vendor, WorldSnapshot world) {
        var seen = see(ware, world);
        seen.vendor = vendor;
        seen.landblock = Whereabouts.landblockOf(vendor, world);
    }

    private SeenObject see(ClientObject object, WorldSnapshot world) {
        var seen = seenObject(object.guid());
        // A server gives the guid of a thing that is gone to another.
        if (seen.object != null && !seen.object.weenieClass().equals(object.weenieClass())) {
            list(seen);
            byGuid.remove(object.guid());
            seen = seenObject(object.guid());
        }
        seen.object = object;
        seen.entity = world.entities().entity(object.guid()).orElse(null);
        seen.landblock = Whereabouts.landblockOf(object.guid(), world);
        return seen;
    }

    private SeenObject seenObject(ObjectGuid guid) {
        if (byGuid.size() == MAX_KEPT && !byGuid.containsKey(guid)) {
            list(byGuid.pollFirstEntry().getValue());
        }
        return byGuid.computeIfAbsent(
                guid,
                _ -> {
                    undated.add(new SeenObject(guid));
                    return undated.getLast();
                });
    }

    private void list(SeenObject seen) {
        if (seen.object != null || seen.appraisal != null) {
            listing.accept(seen);
        }
    }

    /** What is known of one object. */
    static final class SeenObject {
        private final ObjectGuid guid;
        private @Nullable ClientObject object;
        private @Nullable Entity entity;
        private @Nullable Appraisal appraisal;
        private @Nullable ObjectGuid vendor;
        private @Nullable LandblockId landblock;
        private @Nullable Instant date;
        private boolean marked;

        private SeenObject(ObjectGuid guid) {
            this.guid = guid;
        }

        ObjectGuid guid() {
            return guid;
        }

        /** Empty for one that was appraised but never described. */
        Optional<ClientObject> object() {
            return Optional.ofNullable(object);
        }

        Optional<Entity> entity() {
            return Optional.ofNullable(entity);
        }

        Optional<Appraisal> appraisal() {
            return Optional.ofNullable(appraisal);
        }

        /** Who sells it, if it is a ware. */
        Optional<ObjectGuid> vendor() {
            return Optional.ofNullable(vendor);
        }

        /** Where it, or what holds it, last was. */
        @Nullable LandblockId landblock() {
            return landblock;
        }

        /** When it was first seen. */
        Optional<Instant> date() {
            return Optional.ofNullable(date);
        }

        boolean isMarked() {
            return marked;
        }
    }
}
