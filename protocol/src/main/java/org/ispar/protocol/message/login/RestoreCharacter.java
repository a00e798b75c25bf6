package org.ispar.protocol.message.login;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.wire.layout.IfMore;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.ClientMessage;
import org.jspecify.annotations.Nullable;

/** Takes back a pending deletion. ACE reads only the guid. */
@Opcode(value = 0xF7D9, ace = "CharacterRestore")
public record RestoreCharacter(
        ObjectGuid character, @IfMore @Nullable String name, @IfMore @Nullable String account)
        implements ClientMessage {}
