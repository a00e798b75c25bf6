package org.ispar.protocol.message.house;

import java.util.List;
import org.ispar.core.space.Position;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.core.wire.layout.Using;
import org.ispar.protocol.message.GameEvent;
import org.ispar.protocol.message.Unsigned32;

/** The player's own dwelling. Times are Unix seconds. */
@Opcode(0x0225)
public record HouseData(
        @Using(Unsigned32.class) long boughtTime,
        @Using(Unsigned32.class) long rentTime,
        HouseType type,
        boolean maintenanceFree,
        List<Payment> price,
        List<Payment> rent,
        Position position)
        implements GameEvent {}
