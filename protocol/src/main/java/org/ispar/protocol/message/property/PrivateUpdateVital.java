package org.ispar.protocol.message.property;

import org.ispar.core.terms.Vital;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.core.wire.layout.U8;

/** Sets a vital of the player. */
@Opcode(value = 0x02E7, ace = "PrivateUpdateVital")
public record PrivateUpdateVital(@U8 int stamp, Vital key, VitalState value)
        implements PropertyChange.OfVital {}
