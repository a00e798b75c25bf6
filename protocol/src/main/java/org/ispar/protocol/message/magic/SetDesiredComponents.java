package org.ispar.protocol.message.magic;

import org.ispar.core.identity.WeenieClassId;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** How many of a component to buy up to at a vendor. */
@Opcode(value = 0x0224, ace = "SetDesiredComponentLevel")
public record SetDesiredComponents(WeenieClassId component, int amount) implements GameAction {}
