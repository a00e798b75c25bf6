package org.ispar.protocol.message.property;

import org.ispar.core.terms.Vital;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.core.wire.layout.U8;

/** Sets the present level of a vital of the player. */
@Opcode(value = 0x02E9, ace = "PrivateUpdateAttribute2ndLevel")
public record PrivateUpdateVitalLevel(@U8 int stamp, Vital key, int value)
        implements PropertyChange.OfVitalLevel {}
