package org.ispar.protocol.message.movement;

import org.ispar.core.wire.layout.Wire;

/** How fast to turn, and to what compass heading. */
@Wire
public record TurnParameters(MoveFlags flags, float speed, float heading) {}
