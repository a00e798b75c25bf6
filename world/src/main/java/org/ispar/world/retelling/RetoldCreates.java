package org.ispar.world.retelling;

import org.ispar.core.identity.DataId;
import org.ispar.core.terms.MotionCommand;
import org.ispar.core.terms.MotionStance;
import org.ispar.protocol.message.movement.InterpretedMotionBuilder;
import org.ispar.protocol.message.movement.MovementKind;
import org.ispar.protocol.message.movement.Stamps;
import org.ispar.protocol.message.object.AttachmentData;
import org.ispar.protocol.message.object.CreateObject;
import org.ispar.protocol.message.object.InitialMovement;
import org.ispar.protocol.message.object.PhysicsDescription;
import org.ispar.protocol.message.object.PhysicsDescriptionBuilder;
import org.ispar.world.motion.MotionState;
import org.ispar.world.objects.table.ObjectRecord;
import org.ispar.world.objects.table.WeenieFields;
import org.ispar.world.runtime.view.Authority;
import org.ispar.world.runtime.view.EntityState;
import org.jspecify.annotations.Nullable;

/** An object's row and its entity, as one create. */
final class RetoldCreates {

    private RetoldCreates() {}

    static CreateObject of(ObjectRecord row, EntityState entity, boolean isPlayer) {
        return new CreateObject(
                row.guid(),
                entity.look().changes(),
                physics(entity),
                WeenieFields.describe(row, isPlayer));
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

    private static @Nullable DataId unlessNone(DataId id) {
        return id.equals(DataId.NONE) ? null : id;
    }
}
