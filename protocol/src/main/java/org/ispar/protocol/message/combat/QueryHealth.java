package org.ispar.protocol.message.combat;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Selects a creature, whose health the server then keeps telling; none ends that. */
@Opcode(value = 0x01BF, ace = "QueryHealth")
public record QueryHealth(ObjectGuid target) implements GameAction {}
