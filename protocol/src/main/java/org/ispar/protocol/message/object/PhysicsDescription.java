package org.ispar.protocol.message.object;

import java.util.List;
import org.ispar.core.identity.DataId;
import org.ispar.core.space.Position;
import org.ispar.core.space.Vector3;
import org.ispar.core.terms.PhysicsState;
import org.ispar.core.terms.Placement;
import org.ispar.core.terms.PlayScript;
import org.ispar.core.wire.layout.Aligned;
import org.ispar.core.wire.layout.IfSet;
import org.ispar.core.wire.layout.U32;
import org.ispar.core.wire.layout.Wire;
import org.ispar.protocol.message.movement.Stamps;
import org.jspecify.annotations.Nullable;

/**
 * Where an object is, how it moves, and the DAT records that give it shape. It has a movement or a
 * placement, never both.
 */
@Wire(builder = true)
public record PhysicsDescription(
        @U32 int flags,
        PhysicsState state,
        @IfSet(0x10000) @Nullable InitialMovement movement,
        @IfSet(0x20000) @Nullable Placement placement,
        @IfSet(0x8000) @Nullable Position position,
        @IfSet(0x2) @Nullable DataId motionTable,
        @IfSet(0x800) @Nullable DataId soundTable,
        @IfSet(0x1000) @Nullable DataId scriptTable,
        @IfSet(0x1) @Nullable DataId setup,
        @IfSet(0x20) @Nullable AttachmentData parent,
        @IfSet(0x40) @Nullable List<AttachmentData> children,
        @IfSet(0x80) @Nullable Float scale,
        @IfSet(0x100) @Nullable Float friction,
        @IfSet(0x200) @Nullable Float elasticity,
        @IfSet(0x40000) @Nullable Float translucency,
        @IfSet(0x4) @Nullable Vector3 velocity,
        @IfSet(0x8) @Nullable Vector3 acceleration,
        @IfSet(0x10) @Nullable Vector3 omega,
        @IfSet(0x2000) @Nullable PlayScript defaultScript,
        @IfSet(0x4000) @Nullable Float defaultScriptIntensity,
        @Aligned Stamps stamps) {}
