package org.ispar.protocol.message.house;

import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameAction;

/** Whether one guest may use the storage. */
@Opcode(value = 0x0249, ace = "ChangeStoragePermission")
public record SetStoragePermission(String name, boolean allowed) implements GameAction {}
