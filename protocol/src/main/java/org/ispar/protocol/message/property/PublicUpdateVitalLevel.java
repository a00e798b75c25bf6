package org.ispar.protocol.message.property;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.Vital;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.core.wire.layout.U8;

/** Sets the present level of a vital of an object. */
@Opcode(0x02EA)
public record PublicUpdateVitalLevel(@U8 int stamp, ObjectGuid guid, Vital key, int value)
        implements PropertyChange.OfVitalLevel {}
