package org.ispar.protocol.message.player;

import org.ispar.core.wire.Table;
import org.ispar.core.wire.layout.Count;
import org.ispar.core.wire.layout.Prefix;
import org.ispar.core.wire.layout.Wire;

/**
 * Where the retail client's windows are and how they look. ACE stores the bytes and sends them
 * back.
 */
@Wire
public record WindowSettings(
        int version, @Count(Prefix.HASH_COMPRESSED) Table<Integer, WindowSetting> settings) {}
