package org.ispar.protocol.message.effect;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.PlayScript;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.ServerMessage;

/** An object shows one of its effects; the intensity picks among that effect's scripts. */
@Opcode(value = 0xF755, ace = "PlayEffect")
public record PlayEffect(ObjectGuid guid, PlayScript script, float intensity)
        implements ServerMessage {}
