package org.ispar.protocol.message.house;

import java.util.List;
import org.ispar.core.identity.CellId;
import org.ispar.core.terms.HouseType;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameEvent;

/** Where dwellings of one type are for sale. */
@Opcode(value = 0x0271, ace = "AvailableHouses")
public record AvailableHouses(HouseType type, List<CellId> locations, int total)
        implements GameEvent {}
