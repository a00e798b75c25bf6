package org.ispar.protocol.message.fellowship;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** The leader sends a member away. */
@Opcode(value = 0x00A4, ace = "FellowshipDismiss")
public record DismissFellow(ObjectGuid fellow) implements GameAction {}
