package org.ispar.dat.record.effect;

import java.util.List;
import org.ispar.core.identity.DataId;
import org.ispar.core.terms.PlayScript;
import org.ispar.core.wire.Table;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.core.wire.layout.Wire;
import org.ispar.dat.record.DatRecord;

/** Which script an object plays for each of the game's effects. */
@Wire
@Opcode(0x34000000)
public record PhysicsScriptTable(DataId id, Table<PlayScript, Choices> scripts)
        implements DatRecord {
    /** The scripts of one effect, weakest first. */
    @Wire
    public record Choices(List<Choice> choices) {}

    /** A script, and the greatest intensity that it serves. */
    @Wire
    public record Choice(float intensity, DataId script) {}

    /** The first script that serves an intensity, or none. */
    public DataId pick(PlayScript effect, float intensity) {
        var found = scripts.find(effect);
        if (found != null) {
            for (var choice : found.choices()) {
                if (intensity <= choice.intensity()) {
                    return choice.script();
                }
            }
        }
        return DataId.NONE;
    }
}
