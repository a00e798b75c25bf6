package org.ispar.protocol.message.inventory;

import java.util.List;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.GameEvent;

/** All that a container holds, in slot order. */
@Opcode(value = 0x0196, ace = "ViewContents")
public record ViewContents(ObjectGuid container, List<ContentEntry> contents)
        implements GameEvent {}
