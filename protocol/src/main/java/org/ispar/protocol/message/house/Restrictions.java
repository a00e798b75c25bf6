package org.ispar.protocol.message.house;

import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.wire.Table;
import org.ispar.core.wire.layout.Count;
import org.ispar.core.wire.layout.Prefix;
import org.ispar.core.wire.layout.U32;
import org.ispar.core.wire.layout.Wire;

/**
 * Who may enter a house: everyone, a monarch's followers, or the guests. A guest's number is 1 if
 * it may use the storage too.
 */
@Wire
public record Restrictions(
        @U32 int version,
        boolean open,
        ObjectGuid monarch,
        @Count(Prefix.HASH_16) Table<ObjectGuid, Integer> guests) {
    /** The version of this layout. */
    public static final int VERSION = 0x10000002;
}
