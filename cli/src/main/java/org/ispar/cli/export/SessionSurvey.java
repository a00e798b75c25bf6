package org.ispar.cli.export;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.SequencedMap;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ispar.capture.file.CaptureClock;
import org.ispar.capture.network.Direction;
import org.ispar.capture.session.SessionListener;
import org.ispar.cli.export.content.AppraisalFacts;
import org.ispar.cli.export.content.ClassTallies;
import org.ispar.cli.export.content.DescriptionFacts;
import org.ispar.cli.export.content.InstanceFacts;
import org.ispar.cli.export.content.Offer;
import org.ispar.cli.export.content.Sighting;
import org.ispar.cli.export.content.Spawn;
import org.ispar.core.identity.LandblockId;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.identity.WeenieClassId;
import org.ispar.core.terms.ObjectFlags;
import org.ispar.core.terms.PhysicsState;
import org.ispar.core.value.Named;
import org.ispar.protocol.message.Decoded;
import org.ispar.protocol.message.EventMessage;
import org.ispar.protocol.message.MessageType;
import org.ispar.protocol.message.Messages;
import org.ispar.protocol.message.Sender;
import org.ispar.protocol.message.ServerMessage;
import org.ispar.protocol.message.appraisal.AppraisalResult;
import org.ispar.protocol.message.object.CreateObject;
import org.ispar.protocol.message.object.ObjectDescription;
import org.ispar.protocol.message.object.UpdateObject;
import org.ispar.protocol.message.object.WeenieDescription;
import org.ispar.protocol.message.vendor.VendorShop;
import org.jspecify.annotations.Nullable;

/**
 * Takes the content out of one session's messages. It needs no world: a description is evidence
 * whether or not a client would still apply it.
 */
final class SessionSurvey implements SessionListener {
    /**
     * Hours of hunting. Past it, the object seen longest ago is forgotten, and counted again if it
     * comes back.
     */
    static final int MAX_INSTANCES = 20_000;

    private static final Set<MessageType> WANTED =
            Stream.of(
                            CreateObject.class,
                            UpdateObject.class,
                            AppraisalResult.class,
                            VendorShop.class)
                    .flatMap(type -> MessageType.named(type.getSimpleName()).stream())
                    .collect(Collectors.toUnmodifiableSet());

    /** One object of this session, so that it counts once however often it is told of. */
    private static final class Instance {
        final @Nullable WeenieClassId wcid;
        final InstanceFacts.Origin origin;
        final Set<Named> appraised = new HashSet<>();
        @Nullable LandblockId landblock;

        /**
         * Its description, if that came before the dates asked for: an appraisal within them needs
         * it.
         */
        @Nullable InstanceFacts earlier;

        boolean isPlayer;
        boolean isOwned;
        boolean wasHeld;
        boolean isCounted;
        boolean hasShownTerms;

        Instance(@Nullable WeenieClassId wcid, InstanceFacts.Origin origin) {
            this.wcid = wcid;
            this.origin = origin;
        }
    }

    private final SequencedMap<ObjectGuid, Instance> instances = new LinkedHashMap<>();
    private final Survey survey;
    private final String capture;
    private final CaptureClock clock;

    SessionSurvey(Survey survey, String capture, CaptureClock clock) {
        this.survey = survey;
        this.capture = capture;
        this.clock = clock;
    }

    @Override
    public void onMessage(
            Direction direction, byte[] bytes, int offset, int length, long frame, long nanos) {
        if (direction != Direction.FROM_SERVER
                || !WANTED.contains(MessageType.of(Sender.SERVER, bytes, offset, length))) {
            return;
        }
        if (!(Messages.decodeFromServer(bytes, offset, length)
                instanceof Decoded.Known<ServerMessage> known)) {
            survey.malformed().increment();
            return;
        }
        var seen = new Sighting(capture, clock.dateOf(frame, nanos));
        switch (known.message()) {
            case ObjectDescription object -> describe(object, seen);
            case EventMessage envelope when envelope.event() instanceof VendorShop shop ->
                    open(shop, seen);
            case EventMessage envelope when envelope.event() instanceof AppraisalResult result ->
                    appraise(result, seen);
            default -> {}
        }
    }

    @Override
    public void onTime(long nanos) {}

    @Override
    public void onEnd() {
        instances.clear();
    }

    private void describe(ObjectDescription object, Sighting seen) {
        var weenie = object.weenie();
        var instance = described(object.guid(), weenie);
        var holder = holderOf(object);
        var position = object.physics().position();
        position = holder == null && position != null && position.isPossible() ? position : null;
        instance.wasHeld |= holder != null;
        instance.landblock = position != null ? position.cell().landblock() : landblockOf(holder);
        if (!isNew(instance, seen)) {
            if (!instance.isCounted && !survey.filter().matchesDate(seen.date())) {
                instance.earlier = DescriptionFacts.of(object);
            }
            return;
        }
        survey.merger()
                .ofClass(weenie.wcid(), seen)
                .addInstance(instance.origin, DescriptionFacts.of(object), seen);
        if (position != null && isSpawned(object, instance)) {
            survey.merger().addSpawn(object.guid(), weenie, position, seen);
        }
    }

    private void open(VendorShop shop, Sighting seen) {
        var vendor = known(shop.vendor());
        var tallies = isWanted(vendor, seen) ? talliesOf(shop.vendor(), vendor, seen) : null;
        if (tallies != null && !vendor.hasShownTerms) {
            vendor.hasShownTerms = true;
            tallies.add(DescriptionFacts.of(shop), seen);
        }
        for (var ware : shop.wares()) {
            var instance = described(ware.guid(), ware.weenie());
            instance.wasHeld = true;
            instance.landblock = vendor.landblock;
            if (isNew(instance, seen)) {
                survey.merger()
                        .ofClass(ware.weenie().wcid(), seen)
                        .addInstance(instance.origin, DescriptionFacts.of(ware), seen);
            } else if (!instance.isCounted) {
                instance.earlier = DescriptionFacts.of(ware);
            }
            if (tallies != null && isWanted(instance, seen)) {
                tallies.add(Offer.of(ware, seen));
            }
        }
    }

    private void appraise(AppraisalResult result, Sighting seen) {
        var instance = known(result.guid());
        if (!isWanted(instance, seen)) {
            return;
        }
        if (instance.wcid == null && (result.creature() == null || !Spawn.isFixed(result.guid()))) {
            survey.undescribed().increment();
            return;
        }
        talliesOf(result.guid(), instance, seen)
                .add(
                        AppraisalFacts.of(
                                result, instance.origin, instance.isOwned, instance.appraised),
                        seen);
    }

    private ClassTallies talliesOf(ObjectGuid guid, Instance instance, Sighting seen) {
        if (instance.wcid == null) {
            return survey.merger().ofUndescribed(guid, seen);
        }
        var tallies = survey.merger().ofClass(instance.wcid, seen);
        if (instance.earlier != null && isNew(instance, seen)) {
            tallies.addInstance(instance.origin, instance.earlier, seen);
        }
        return tallies;
    }

    /** True once for each instance: the first time that it passes the filters. */
    private boolean isNew(Instance instance, Sighting seen) {
        boolean isNew = !instance.isCounted && isWanted(instance, seen);
        instance.isCounted |= isNew;
        return isNew;
    }

    private boolean isWanted(Instance instance, Sighting seen) {
        // The database would take class 0 as a request for a new number.
        return !instance.isPlayer
                && (instance.wcid == null || instance.wcid.value() != 0)
                && survey.filter().matchesDate(seen.date())
                && survey.filter().matchesLandblock(instance.landblock);
    }

    /** Corpses, pets, missiles and dropped things are where play left them. */
    private static boolean isSpawned(ObjectDescription object, Instance instance) {
        return Spawn.isFixed(object.guid())
                || !(instance.wasHeld
                        || instance.isOwned
                        || instance.origin == InstanceFacts.Origin.CORPSE
                        || object.physics().state().has(PhysicsState.MISSILE));
    }

    private Instance described(ObjectGuid guid, WeenieDescription weenie) {
        var instance = instances.get(guid);
        // A server gives the guid of a thing that is gone to another.
        if (instance == null
                || !weenie.wcid().equals(instance.wcid)
                || instance.origin != InstanceFacts.Origin.of(weenie)) {
            instance = new Instance(weenie.wcid(), InstanceFacts.Origin.of(weenie));
        }
        instance.isPlayer = guid.isPlayer() || weenie.objectFlags().has(ObjectFlags.PLAYER);
        instance.isOwned |= DescriptionFacts.isOwned(weenie);
        return remember(guid, instance);
    }

    /** A capture that starts late tells of things that it never describes. */
    private Instance known(ObjectGuid guid) {
        var instance = instances.get(guid);
        if (instance == null) {
            instance = new Instance(null, InstanceFacts.Origin.PLAIN);
            instance.isPlayer = guid.isPlayer();
            instance.landblock = Spawn.landblockIn(guid);
        }
        return remember(guid, instance);
    }

    private Instance remember(ObjectGuid guid, Instance instance) {
        instances.putLast(guid, instance);
        if (instances.size() > MAX_INSTANCES) {
            instances.pollFirstEntry();
        }
        return instance;
    }

    /** What a player carries belongs to no landblock. */
    private @Nullable LandblockId landblockOf(@Nullable ObjectGuid holder) {
        var instance = holder == null ? null : instances.get(holder);
        return instance == null || instance.isPlayer ? null : instance.landblock;
    }

    private static @Nullable ObjectGuid holderOf(ObjectDescription object) {
        var wielder = object.weenie().wielder();
        var container = object.weenie().container();
        var parent = object.physics().parent();
        if (wielder != null && !wielder.isNone()) {
            return wielder;
        }
        if (container != null && !container.isNone()) {
            return container;
        }
        return parent == null ? null : parent.guid();
    }
}
