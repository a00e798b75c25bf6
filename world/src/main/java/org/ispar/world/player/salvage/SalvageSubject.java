package org.ispar.world.player.salvage;

import org.ispar.core.terms.Material;
import org.ispar.core.terms.Skill;
import org.ispar.protocol.message.GameEvent;
import org.ispar.protocol.message.inventory.SalvageResult;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.events.Salvaged;
import org.ispar.world.subject.Subject;
import org.ispar.world.subject.SubjectContext;

/** Reports the yields of a salvaging. The bags themselves come as any other things do. */
public final class SalvageSubject implements Subject {
    @Override
    public void apply(GameEvent event, SubjectContext context) {
        if (event instanceof SalvageResult result) {
            for (var gain : result.yields()) {
                context.emit(world ->
                        new SalvagedEvent(
                                world,
                                gain.material(),
                                gain.units(),
                                gain.workmanship(),
                                result.skill()));
            }
        }
    }

    private record SalvagedEvent(
            WorldSnapshot world, Material material, int units, double workmanship, Skill skill)
            implements Salvaged {}
}
