package org.ispar.protocol.message.inventory;

import org.ispar.core.terms.WeenieError;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameEvent;

/** A use or a spell has ended. It may have failed even with no error. */
@Opcode(value = 0x01C7, ace = "UseDone")
public record UseDone(WeenieError error) implements GameEvent {}
