package org.ispar.protocol.message.login;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.core.wire.layout.U32;
import org.ispar.protocol.message.ServerMessage;

/** The account's subscription is about to end. */
@Opcode(0xF651)
public record SubscriptionExpiring(@U32 long secondsLeft) implements ServerMessage {}
