package org.ispar.protocol.message.patch;

import java.util.List;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.protocol.message.ServerMessage;

/** Asks which iterations of the DAT files the client has. */
@Opcode(value = 0xF7E5, ace = "DDD_Interrogation")
public record DatInterrogation(
        int region, int nameRuleLanguage, int product, List<Integer> languages)
        implements ServerMessage {}
