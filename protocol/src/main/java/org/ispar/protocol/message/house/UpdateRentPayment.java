package org.ispar.protocol.message.house;

import java.util.List;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameEvent;

/** How much of the rent is paid. */
@Opcode(value = 0x0228, ace = "UpdateRentPayment")
public record UpdateRentPayment(List<Payment> rent) implements GameEvent {}
