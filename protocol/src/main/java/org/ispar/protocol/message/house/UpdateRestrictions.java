package org.ispar.protocol.message.house;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.core.wire.layout.U8;
import org.ispar.protocol.message.GameEvent;

/** Who may now enter a house nearby. */
@Opcode(value = 0x0248, ace = "HouseUpdateRestrictions")
public record UpdateRestrictions(@U8 int stamp, ObjectGuid house, Restrictions restrictions)
        implements GameEvent {}
