package org.ispar.protocol.message.object;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.wire.layout.Aligned;
import org.ispar.core.wire.layout.Opcode;

/** Describes an object that is new to the client, or describes it again. */
@Opcode(value = 0xF745, ace = "ObjectCreate")
public record CreateObject(
        ObjectGuid guid,
        ModelData model,
        PhysicsDescription physics,
        @Aligned WeenieDescription weenie)
        implements ObjectDescription {}
