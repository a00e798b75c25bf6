package org.ispar.protocol.message.fellowship;

import org.ispar.core.wire.layout.IfMore;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameEvent;
import org.jspecify.annotations.Nullable;

/** The whole fellowship. ACE sends no body if the player has just left it. */
@Opcode(value = 0x02BE, ace = "FellowshipFullUpdate")
public record FellowshipUpdate(@IfMore @Nullable FellowshipData fellowship) implements GameEvent {}
