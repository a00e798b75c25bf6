package org.ispar.protocol.message.allegiance;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Changes or asks whether new members may swear. */
@Opcode(value = 0x003F, ace = "DoAllegianceLockAction")
public record LockAllegiance(LockAction action) implements GameAction {}
