package org.ispar.protocol.message.login;

import java.util.List;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.ServerMessage;

/**
 * The account's characters, after login and after each log-off. Later messages must spell the
 * account as it is here.
 */
@Opcode(value = 0xF658, ace = "CharacterList")
public record CharacterList(
        int status,
        List<CharacterEntry> characters,
        List<CharacterEntry> deleted,
        int slots,
        String account,
        boolean hasChatRooms,
        boolean hasThroneOfDestiny)
        implements ServerMessage {}
