package org.ispar.protocol.message.house;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Whether the allegiance may use the storage. */
@Opcode(value = 0x0268, ace = "ModifyAllegianceStoragePermission")
public record SetAllegianceStorage(boolean allowed) implements GameAction {}
