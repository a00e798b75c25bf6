package org.ispar.protocol.message.login;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.wire.layout.IfMore;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.ClientMessage;
import org.jspecify.annotations.Nullable;

/** Asks to leave the world. The retail client names the character; ACE doesn't look. */
@Opcode(value = 0xF653, ace = "CharacterLogOff")
public record LogOff(@IfMore @Nullable ObjectGuid character) implements ClientMessage {}
