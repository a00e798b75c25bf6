package org.ispar.protocol.message.fellowship;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Invites a player. */
@Opcode(value = 0x00A5, ace = "FellowshipRecruit")
public record RecruitFellow(ObjectGuid player) implements GameAction {}
