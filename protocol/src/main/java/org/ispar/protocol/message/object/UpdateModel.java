package org.ispar.protocol.message.object;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.wire.Stamp;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.ServerMessage;

/**
 * An object looks different, as after a change of clothes. The retail client calls this an ObjDesc.
 */
@Opcode(value = 0xF625, ace = "ObjDescEvent")
public record UpdateModel(ObjectGuid guid, ModelData model, Stamp instanceStamp, Stamp modelStamp)
        implements ServerMessage {}
