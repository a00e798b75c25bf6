package org.ispar.protocol.message.inventory;

import java.util.List;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.Material;
import org.ispar.core.terms.Skill;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.core.wire.layout.Wire;
import org.ispar.protocol.message.GameEvent;

/** What came of a {@link Salvage}. */
@Opcode(value = 0x02B4, ace = "SalvageOperationsResult")
public record SalvageResult(
        Skill skill, List<ObjectGuid> notSalvaged, List<Yield> yields, int augmentationBonus)
        implements GameEvent {
    /** So many units of one material. */
    @Wire
    public record Yield(Material material, double workmanship, int units) {}
}
