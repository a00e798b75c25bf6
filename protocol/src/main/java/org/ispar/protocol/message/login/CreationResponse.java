package org.ispar.protocol.message.login;

import org.ispar.core.wire.layout.If;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.core.wire.terms.CreationResult;
import org.ispar.protocol.message.ServerMessage;
import org.jspecify.annotations.Nullable;

/** The answer to {@link CreateCharacter} and to {@link RestoreCharacter}. */
@Opcode(
        value = 0xF643,
        ace = {"CharacterCreateResponse", "CharacterRestoreResponse"})
public record CreationResponse(
        CreationResult result, @If("succeeded") @Nullable CharacterEntry character)
        implements ServerMessage {
    static boolean succeeded(CreationResult result) {
        return result.equals(CreationResult.OK);
    }
}
