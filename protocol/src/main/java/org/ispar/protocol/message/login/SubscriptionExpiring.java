package org.ispar.protocol.message.login;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.core.wire.layout.Using;
import org.ispar.protocol.message.ServerMessage;
import org.ispar.protocol.message.Unsigned32;

/** The account's subscription is about to end. */
@Opcode(0xF651)
public record SubscriptionExpiring(@Using(Unsigned32.class) long secondsLeft)
        implements ServerMessage {}
