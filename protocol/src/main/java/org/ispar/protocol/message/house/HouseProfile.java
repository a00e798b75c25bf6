package org.ispar.protocol.message.house;

import java.util.List;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.HouseType;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameEvent;

/** A dwelling's terms, as its covenant crystal shows them. A limit of -1 means none. */
@Opcode(value = 0x021D, ace = "HouseProfile")
public record HouseProfile(
        ObjectGuid crystal,
        int dwelling,
        ObjectGuid owner,
        HouseFlags flags,
        int minLevel,
        int maxLevel,
        int minRank,
        int maxRank,
        boolean maintenanceFree,
        HouseType type,
        String ownerName,
        List<Payment> price,
        List<Payment> rent)
        implements GameEvent {}
