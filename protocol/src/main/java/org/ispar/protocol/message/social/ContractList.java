package org.ispar.protocol.message.social;

import org.ispar.core.wire.Table;
import org.ispar.core.wire.layout.Count;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.core.wire.layout.Prefix;
import org.ispar.protocol.message.GameEvent;

/** Every contract that the player holds, by id. */
@Opcode(value = 0x0314, ace = "SendClientContractTrackerTable")
public record ContractList(@Count(Prefix.HASH_16) Table<Integer, ContractTracker> contracts)
        implements GameEvent {}
