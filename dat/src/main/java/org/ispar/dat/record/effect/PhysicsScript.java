package org.ispar.dat.record.effect;

import java.util.List;
import org.ispar.core.identity.DataId;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.core.wire.layout.Wire;
import org.ispar.dat.record.DatRecord;
import org.ispar.dat.record.animation.Hook;

/** Hooks, each at its time. */
@Wire
@Opcode(0x33000000)
public record PhysicsScript(DataId id, List<Step> steps) implements DatRecord {
    /** A hook, so many seconds after the script's start. */
    @Wire
    public record Step(double startSeconds, Hook hook) {}
}
