package org.ispar.protocol.message.house;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.core.wire.layout.U32;
import org.ispar.protocol.message.GameEvent;

/** When the present period of rent began, in Unix seconds. */
@Opcode(value = 0x0227, ace = "UpdateRentTime")
public record UpdateRentTime(@U32 long rentTime) implements GameEvent {}
