package org.ispar.protocol.message.movement;

import org.ispar.core.wire.Stamp;
import org.ispar.core.wire.layout.Wire;

/**
 * The player's stamps as its client last heard them, by which a server can tell a report that is
 * out of date.
 */
@Wire
public record ReportStamps(
        Stamp instance, Stamp serverControl, Stamp teleport, Stamp forcePosition) {
    public static ReportStamps of(Stamps stamps) {
        return new ReportStamps(
                stamps.instance(),
                stamps.serverControl(),
                stamps.teleport(),
                stamps.forcePosition());
    }
}
