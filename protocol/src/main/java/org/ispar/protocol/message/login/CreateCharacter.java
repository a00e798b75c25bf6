package org.ispar.protocol.message.login;

import java.util.List;
import org.ispar.core.identity.WeenieClassId;
import org.ispar.core.terms.Gender;
import org.ispar.core.terms.Heritage;
import org.ispar.core.terms.Training;
import org.ispar.core.wire.layout.IfMore;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.core.wire.layout.Wire;
import org.ispar.protocol.message.ClientMessage;
import org.jspecify.annotations.Nullable;

/**
 * A new character. Retail's version is 1. The skills are indexed by their numbers, and ACE wants
 * exactly 55 of them.
 */
@Opcode(value = 0xF656, ace = "CharacterCreate")
@Wire(builder = true)
public record CreateCharacter(
        String account,
        int version,
        Heritage heritage,
        Gender gender,
        Looks looks,
        int template,
        int strength,
        int endurance,
        int coordination,
        int quickness,
        int focus,
        int self,
        int slot,
        WeenieClassId classId,
        List<Training> skills,
        String name,
        int startArea,
        boolean admin,
        boolean envoy,
        @IfMore @Nullable Integer checksum)
        implements ClientMessage {}
