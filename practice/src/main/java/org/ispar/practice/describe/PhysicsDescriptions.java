package org.ispar.practice.describe;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.ispar.core.terms.MotionCommand;
import org.ispar.core.terms.MotionStance;
import org.ispar.core.terms.ParentLocation;
import org.ispar.core.terms.PhysicsState;
import org.ispar.core.terms.Placement;
import org.ispar.core.wire.Stamp;
import org.ispar.practice.assets.catalogue.Dye;
import org.ispar.practice.assets.catalogue.Garment;
import org.ispar.practice.assets.catalogue.Outfit;
import org.ispar.practice.assets.catalogue.PracticeModel;
import org.ispar.practice.content.Kind;
import org.ispar.practice.truth.Creature;
import org.ispar.practice.truth.ServerPlayer;
import org.ispar.practice.truth.StampCounters;
import org.ispar.practice.truth.Thing;
import org.ispar.protocol.message.movement.InterpretedMotion;
import org.ispar.protocol.message.movement.InterpretedMotionBuilder;
import org.ispar.protocol.message.movement.MovementKind;
import org.ispar.protocol.message.movement.Stamps;
import org.ispar.protocol.message.object.AttachmentData;
import org.ispar.protocol.message.object.CreateObject;
import org.ispar.protocol.message.object.InitialMovement;
import org.ispar.protocol.message.object.ModelData;
import org.ispar.protocol.message.object.PhysicsDescription;
import org.ispar.protocol.message.object.PhysicsDescriptionBuilder;

/** How an object looks, and where and how it stands. */
public final class PhysicsDescriptions {
    private static final PhysicsState SOLID =
            PhysicsState.REPORT_COLLISIONS.with(PhysicsState.GRAVITY);
    private static final PhysicsState LOOSE =
            PhysicsState.ETHEREAL.with(PhysicsState.IGNORE_COLLISIONS).with(PhysicsState.GRAVITY);
    private static final PhysicsState HIDDEN =
            PhysicsState.HIDDEN.with(PhysicsState.IGNORE_COLLISIONS).with(PhysicsState.GRAVITY);
    private static final PhysicsState DOOR =
            PhysicsState.REPORT_COLLISIONS
                    .with(PhysicsState.IGNORE_COLLISIONS)
                    .with(PhysicsState.HAS_PHYSICS_BSP);
    private static final PhysicsState FLYING =
            PhysicsState.MISSILE
                    .with(PhysicsState.REPORT_COLLISIONS)
                    .with(PhysicsState.ALIGN_PATH)
                    .with(PhysicsState.PATH_CLIPPED)
                    .with(PhysicsState.INELASTIC);
    private static final List<Dye> SKINS = List.of(Dye.FAIR_SKIN, Dye.TAN_SKIN, Dye.DARK_SKIN);
    private static final List<Dye> HAIRS = List.of(Dye.BROWN, Dye.BLACK, Dye.GOLD, Dye.COPPER);

    private PhysicsDescriptions() {}

    public static CreateObject create(Thing thing) {
        return new CreateObject(
                thing.guid(), model(thing), physics(thing), WeenieDescriptions.describe(thing));
    }

    public static Stamps stamps(Thing thing) {
        var counters = thing.counters();
        return new Stamps(
                counters.current(StampCounters.Of.POSITION),
                counters.current(StampCounters.Of.MOVEMENT),
                counters.current(StampCounters.Of.STATE),
                counters.current(StampCounters.Of.VECTOR),
                counters.current(StampCounters.Of.TELEPORT),
                counters.current(StampCounters.Of.SERVER_CONTROL),
                counters.current(StampCounters.Of.FORCE_POSITION),
                counters.current(StampCounters.Of.APPEARANCE),
                instance(thing));
    }

    public static Stamp instance(Thing thing) {
        return thing.counters().current(StampCounters.Of.INSTANCE);
    }

    public static PhysicsState state(Thing thing) {
        return switch (thing.kind()) {
            case PLAYER ->
                    (((ServerPlayer) thing).isHidden() ? HIDDEN : SOLID)
                            .with(PhysicsState.EDGE_SLIDE);
            case MONSTER, VENDOR, VILLAGER -> SOLID;
            case DOOR -> thing.isOpen() ? DOOR.with(PhysicsState.ETHEREAL) : DOOR;
            case SCENERY, CHEST, LIFESTONE -> SOLID.with(PhysicsState.IGNORE_COLLISIONS);
            case PORTAL -> SOLID.with(PhysicsState.ETHEREAL);
            case PROJECTILE -> FLYING;
            default -> LOOSE;
        };
    }

    /**
     * What it does when it does nothing: a creature stands or lies dead, a door is open or shut.
     */
    public static MovementKind atRest(Thing thing) {
        if (thing instanceof Creature creature) {
            return holding(
                    creature.stance(),
                    creature.isAlive() ? MotionCommand.READY : MotionCommand.DEAD);
        }
        return holding(
                MotionStance.NON_COMBAT, thing.isOpen() ? MotionCommand.ON : MotionCommand.OFF);
    }

    public static MovementKind holding(MotionStance stance, MotionCommand command) {
        return new MovementKind.Interpreted(
                stance,
                new InterpretedMotionBuilder(InterpretedMotion.STILL)
                        .stance(stance)
                        .forward(command)
                        .build());
    }

    public static ParentLocation hand(Thing item) {
        return switch (item.kind()) {
            case BOW -> ParentLocation.LEFT_HAND;
            case SHIELD -> ParentLocation.SHIELD;
            default -> ParentLocation.RIGHT_HAND;
        };
    }

    public static Placement grip(Thing item) {
        return switch (item.kind()) {
            case BOW -> Placement.LEFT_HAND;
            case SHIELD -> Placement.SHIELD;
            default -> Placement.RIGHT_HAND_COMBAT;
        };
    }

    public static ModelData model(Thing thing) {
        var template = thing.template();
        if (template.look() != PracticeModel.HUMAN) {
            return Garment.of(template.look())
                    .map(garment -> model(Outfit.ofItem(garment, template.details().dye())))
                    .orElse(ModelData.PLAIN);
        }
        var clothes = new EnumMap<Garment, Dye>(Garment.class);
        if (thing.kind() != Kind.PLAYER) {
            clothes.putAll(
                    Map.of(
                            Garment.SHIRT,
                            template.details().dye(),
                            Garment.TROUSERS,
                            Dye.BROWN,
                            Garment.BOOTS,
                            Dye.BLACK));
        }
        for (var item : thing.equipment()) {
            Garment.of(item.template().look())
                    .ifPresent(garment -> clothes.put(garment, item.template().details().dye()));
        }
        int looks = thing.name().hashCode();
        return model(
                Outfit.ofHuman(
                        SKINS.get(Math.floorMod(looks, SKINS.size())),
                        HAIRS.get(Math.floorMod(looks, HAIRS.size())),
                        clothes));
    }

    private static ModelData model(Outfit appearance) {
        return new ModelData(
                PracticeModel.PALETTE,
                appearance.ranges().stream()
                        .map(range ->
                                new ModelData.SubPalette(
                                        range.palette(), range.offset(), range.length()))
                        .toList(),
                List.of(),
                appearance.swaps().stream()
                        .map(swap -> new ModelData.PartChange(swap.part(), swap.model()))
                        .toList());
    }

    private static PhysicsDescription physics(Thing thing) {
        var look = thing.template().look();
        var physics =
                new PhysicsDescriptionBuilder()
                        .state(state(thing))
                        .setup(look.setup())
                        .soundTable(look.soundTable())
                        .scriptTable(PracticeModel.SCRIPT_TABLE)
                        .stamps(stamps(thing));
        var wielder = thing.wielder();
        if (wielder != null && wielder.holds(thing)) {
            physics.parent(new AttachmentData(wielder.guid(), hand(thing))).placement(grip(thing));
        } else if (thing.kind() == Kind.PROJECTILE) {
            physics.placement(Placement.MISSILE_FLIGHT).velocity(thing.velocity());
        } else if (look.motionTable().isNone()) {
            physics.placement(Placement.RESTING);
        } else {
            physics.motionTable(look.motionTable())
                    .movement(new InitialMovement(atRest(thing), false));
        }
        if (thing.isInWorld()) {
            physics.position(thing.position());
        }
        if (thing instanceof Creature creature && !creature.inHand().isEmpty()) {
            physics.children(
                    creature.inHand().stream()
                            .map(item -> new AttachmentData(item.guid(), hand(item)))
                            .toList());
        }
        return physics.build();
    }
}
