package org.ispar.protocol.message.property;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.Vital;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.core.wire.layout.U8;

/** Sets a vital of an object. */
@Opcode(value = 0x02E8, ace = "PublicUpdateVital")
public record PublicUpdateVital(@U8 int stamp, ObjectGuid guid, Vital key, VitalState value)
        implements PropertyChange.OfVital {}
