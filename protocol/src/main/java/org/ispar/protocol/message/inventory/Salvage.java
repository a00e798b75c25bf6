package org.ispar.protocol.message.inventory;

import java.util.List;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Asks to break things down into their materials. */
@Opcode(value = 0x027D, ace = "CreateTinkeringTool")
public record Salvage(ObjectGuid tool, List<ObjectGuid> items) implements GameAction {}
