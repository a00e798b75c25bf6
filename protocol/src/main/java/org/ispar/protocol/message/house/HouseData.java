package org.ispar.protocol.message.house;

import java.util.List;
import org.ispar.core.space.Position;
import org.ispar.core.terms.HouseType;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.core.wire.layout.U32;
import org.ispar.protocol.message.GameEvent;

/** The player's own dwelling. Times are Unix seconds. */
@Opcode(value = 0x0225, ace = "HouseData")
public record HouseData(
        @U32 long boughtTime,
        @U32 long rentTime,
        HouseType type,
        boolean maintenanceFree,
        List<Payment> price,
        List<Payment> rent,
        Position position)
        implements GameEvent {}
