package org.ispar.protocol.message.social;

import org.ispar.core.value.Bytes;
import org.ispar.core.wire.layout.Count;
import org.ispar.core.wire.layout.IfMore;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameEvent;
import org.jspecify.annotations.Nullable;

/**
 * One contract is taken, changed or given up. Retail's servers added 12 bytes that mean nothing.
 */
@Opcode(value = 0x0315, ace = "SendClientContractTracker")
public record ContractUpdate(
        ContractTracker contract,
        boolean deleted,
        boolean shown,
        @IfMore @Count(fixed = 12) @Nullable Bytes padding)
        implements GameEvent {}
