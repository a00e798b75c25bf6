package org.ispar.protocol.message.house;

import java.util.List;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameEvent;

/** How much of the rent is paid. */
@Opcode(0x0228)
public record UpdateRentPayment(List<Payment> rent) implements GameEvent {}
