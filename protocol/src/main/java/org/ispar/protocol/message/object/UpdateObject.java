package org.ispar.protocol.message.object;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.wire.layout.Aligned;
import org.ispar.core.wire.layout.Opcode;

/** An object is to be made anew as described, whatever its stamps. */
@Opcode(value = 0xF7DB, ace = "UpdateObject")
public record UpdateObject(
        ObjectGuid guid,
        ModelData model,
        PhysicsDescription physics,
        @Aligned WeenieDescription weenie)
        implements ObjectDescription {}
