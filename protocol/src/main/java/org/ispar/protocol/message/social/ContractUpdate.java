package org.ispar.protocol.message.social;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameEvent;

/** One contract is taken, changed or given up. */
@Opcode(value = 0x0315, ace = "SendClientContractTracker")
public record ContractUpdate(Contract contract, boolean deleted, boolean shown)
        implements GameEvent {}
