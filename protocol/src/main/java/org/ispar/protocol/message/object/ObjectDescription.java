package org.ispar.protocol.message.object;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.protocol.message.ServerMessage;

/** The two messages that describe an object whole. */
public sealed interface ObjectDescription extends ServerMessage permits CreateObject, UpdateObject {
    ObjectGuid guid();

    ModelData model();

    PhysicsDescription physics();

    WeenieDescription weenie();
}
