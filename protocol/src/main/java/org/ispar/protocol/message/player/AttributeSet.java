package org.ispar.protocol.message.player;

import org.ispar.core.wire.layout.IfSet;
import org.ispar.core.wire.layout.U32;
import org.ispar.core.wire.layout.Wire;
import org.ispar.protocol.message.property.AttributeState;
import org.ispar.protocol.message.property.VitalState;
import org.jspecify.annotations.Nullable;

/** The six attributes and the three vitals. */
@Wire(builder = true)
public record AttributeSet(
        @U32 int flags,
        @IfSet(0x1) @Nullable AttributeState strength,
        @IfSet(0x2) @Nullable AttributeState endurance,
        @IfSet(0x4) @Nullable AttributeState quickness,
        @IfSet(0x8) @Nullable AttributeState coordination,
        @IfSet(0x10) @Nullable AttributeState focus,
        @IfSet(0x20) @Nullable AttributeState self,
        @IfSet(0x40) @Nullable VitalState health,
        @IfSet(0x80) @Nullable VitalState stamina,
        @IfSet(0x100) @Nullable VitalState mana) {}
