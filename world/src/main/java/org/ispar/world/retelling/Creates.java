package org.ispar.world.retelling;

import org.ispar.core.identity.DataId;
import org.ispar.core.terms.IntProperty;
import org.ispar.core.terms.MotionCommand;
import org.ispar.core.terms.MotionStance;
import org.ispar.core.value.Named;
import org.ispar.protocol.message.movement.InterpretedMotionBuilder;
import org.ispar.protocol.message.movement.MovementKind;
import org.ispar.protocol.message.object.AttachmentData;
import org.ispar.protocol.message.object.CreateObject;
import org.ispar.protocol.message.object.InitialMovement;
import org.ispar.protocol.message.object.PhysicsDescription;
import org.ispar.protocol.message.object.PhysicsDescriptionBuilder;
import org.ispar.protocol.message.object.Stamps;
import org.ispar.protocol.message.object.WeenieDescription;
import org.ispar.protocol.message.object.WeenieDescriptionBuilder;
import org.ispar.world.motion.MotionState;
import org.ispar.world.objects.table.Detail;
import org.ispar.world.objects.table.ObjectRecord;
import org.ispar.world.runtime.view.Authority;
import org.ispar.world.runtime.view.EntityState;
import org.jspecify.annotations.Nullable;

/** An object's row and its entity, as one create. */
final class Creates {
    private static final int ICONS = 0x06;

    private Creates() {}

    static CreateObject of(ObjectRecord row, EntityState entity, boolean isPlayer) {
        return new CreateObject(
                row.guid(), entity.look().changes(), physics(entity), weenie(row, isPlayer));
    }

    private static PhysicsDescription physics(EntityState entity) {
        var look = entity.look();
        var holder = entity.holder();
        var movement = entity.place() == null ? null : movement(entity.motion());
        return new PhysicsDescriptionBuilder()
                .state(entity.state())
                .movement(movement)
                .placement(movement == null ? entity.placement() : null)
                .position(entity.place())
                .parent(
                        holder == null
                                ? null
                                : new AttachmentData(holder.parent(), holder.location()))
                .setup(unlessNone(look.setup()))
                .motionTable(unlessNone(look.motionTable()))
                .soundTable(unlessNone(look.soundTable()))
                .scriptTable(unlessNone(look.scriptTable()))
                .scale(look.scale() == 1 ? null : look.scale())
                .translucency(look.translucency() == 0 ? null : look.translucency())
                .defaultScript(look.defaultScript())
                .defaultScriptIntensity(
                        look.defaultScriptIntensity() == 0 ? null : look.defaultScriptIntensity())
                .stamps(
                        new Stamps(
                                entity.stamp(Authority.POSITION),
                                entity.stamp(Authority.MOVEMENT),
                                entity.stamp(Authority.STATE),
                                entity.stamp(Authority.VECTOR),
                                entity.stamp(Authority.TELEPORT),
                                entity.stamp(Authority.SERVER_CONTROL),
                                entity.stamp(Authority.FORCE_POSITION),
                                entity.stamp(Authority.APPEARANCE),
                                entity.stamp(Authority.INSTANCE)))
                .build();
    }

    private static @Nullable InitialMovement movement(MotionState motion) {
        if (motion.stance().equals(MotionStance.NONE)) {
            return null;
        }
        var command = motion.command();
        boolean travels =
                command.equals(MotionCommand.WALK_FORWARD)
                        || command.equals(MotionCommand.RUN_FORWARD);
        var held =
                new InterpretedMotionBuilder()
                        .stance(motion.stance())
                        .forward(travels ? null : command)
                        .build();
        return new InitialMovement(new MovementKind.Interpreted(motion.stance(), held), false);
    }

    /**
     * A create's fields are narrower than properties, so it carries only what a create once
     * brought. The rest follows as updates, or is in the player's description.
     */
    private static WeenieDescription weenie(ObjectRecord row, boolean isPlayer) {
        var weenie =
                new WeenieDescriptionBuilder()
                        .name(row.name())
                        .wcid(row.weenieClass())
                        .icon(row.icon().value() >>> 24 == ICONS ? row.icon() : DataId.NONE)
                        .itemType(row.type())
                        .objectFlags(row.flags());
        var place = row.place();
        if (place.wielded()) {
            weenie.wielder(place.holder()).equippedAt(place.location());
        } else if (!place.holder().isNone()) {
            weenie.container(place.holder());
        }
        row.told()
                .forEach((key, value) -> {
                    boolean isInDescription =
                            isPlayer
                                    && !(key instanceof Detail)
                                    && !key.equals(IntProperty.UI_EFFECTS);
                    if (row.stamps().get(key) == null && !isInDescription) {
                        set(weenie, key, value);
                    }
                });
        return weenie.build();
    }

    private static void set(WeenieDescriptionBuilder weenie, Named key, Object value) {
        var field = WeenieFields.BY_KEY.get(key);
        if (field != null) {
            field.accept(weenie, value);
        }
    }

    private static @Nullable DataId unlessNone(DataId id) {
        return id.equals(DataId.NONE) ? null : id;
    }
}
