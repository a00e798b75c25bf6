package org.ispar.protocol.message.effect;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.Sound;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.ServerMessage;

/** An object makes one of its sounds. */
@Opcode(value = 0xF750, ace = "Sound")
public record PlaySound(ObjectGuid guid, Sound sound, float volume) implements ServerMessage {}
