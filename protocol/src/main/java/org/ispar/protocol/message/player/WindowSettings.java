package org.ispar.protocol.message.player;

import org.ispar.core.value.Bytes;
import org.ispar.core.wire.Table;
import org.ispar.core.wire.WireException;
import org.ispar.core.wire.WireReader;
import org.ispar.core.wire.layout.Count;
import org.ispar.core.wire.layout.Prefix;
import org.ispar.core.wire.layout.Wire;

/**
 * Where the retail client's windows are and how they look. ACE stores whatever bytes the last
 * client sent and sends them back, so settings that make no sense must not cost the rest of the
 * message.
 */
@Wire
public sealed interface WindowSettings {
    /** Settings that are all of known kinds. */
    @Wire
    record Known(int version, @Count(Prefix.HASH_COMPRESSED) Table<Integer, WindowSetting> settings)
            implements WindowSettings {}

    /** Settings that could not be read, as they came. */
    @Wire
    record Opaque(@Count(Prefix.REST) Bytes bytes) implements WindowSettings {}

    static WindowSettings read(WireReader in) {
        int start = in.offset();
        try {
            return WindowSettingsKnownCodec.read(in);
        } catch (WireException _) {
            in.rewindTo(start);
            int length = OpaqueWindows.lengthIn(in.bytes(in.remaining()));
            in.rewindTo(start);
            return new Opaque(in.bytes(length));
        }
    }
}
