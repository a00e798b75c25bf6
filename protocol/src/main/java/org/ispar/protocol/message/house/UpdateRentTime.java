package org.ispar.protocol.message.house;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.core.wire.layout.Using;
import org.ispar.protocol.message.GameEvent;
import org.ispar.protocol.message.Unsigned32;

/** When the present period of rent began, in Unix seconds. */
@Opcode(0x0227)
public record UpdateRentTime(@Using(Unsigned32.class) long rentTime) implements GameEvent {}
