package org.ispar.practice.assets;

import java.util.List;
import java.util.function.DoubleConsumer;
import org.ispar.practice.assets.archive.RecordSet;
import org.ispar.practice.assets.archive.Surfaces;
import org.ispar.practice.assets.creatures.CreatureModels;
import org.ispar.practice.assets.creatures.GarmentModels;
import org.ispar.practice.assets.effects.Particles;
import org.ispar.practice.assets.effects.Scripts;
import org.ispar.practice.assets.effects.Sounds;
import org.ispar.practice.assets.land.Flora;
import org.ispar.practice.assets.land.PracticeLandblocks;
import org.ispar.practice.assets.land.PracticeRegion;
import org.ispar.practice.assets.places.Settlements;
import org.ispar.practice.assets.rules.AdvancementTables;
import org.ispar.practice.assets.rules.CreationTable;
import org.ispar.practice.assets.rules.SpellTables;
import org.ispar.practice.assets.things.Fixtures;
import org.ispar.practice.assets.things.IconTiles;
import org.ispar.practice.assets.things.Items;

/** Makes every record, always in the same order, since that order gives out the ids. */
public final class AssetBuilder {
    private AssetBuilder() {}

    /** Reports a share of the work that stays short of 1, which is left for writing the files. */
    public static RecordSet build(DoubleConsumer progress) {
        var records = new RecordSet();
        var particles = new Particles(records);
        var flora = Flora.addTo(records);
        List<Runnable> steps =
                List.of(
                        () -> Surfaces.addTo(records),
                        () -> CreatureModels.addTo(records),
                        () -> GarmentModels.addTo(records),
                        () -> Items.addTo(records),
                        () -> Fixtures.addTo(records, particles),
                        () -> IconTiles.addTo(records),
                        () -> Scripts.addTo(records, particles),
                        () -> Sounds.addTo(records),
                        () -> PracticeRegion.addTo(records, flora),
                        () -> PracticeLandblocks.addTo(records),
                        () -> Settlements.addTo(records, particles, flora),
                        () -> SpellTables.addTo(records),
                        () -> AdvancementTables.addTo(records),
                        () -> CreationTable.addTo(records));
        for (int i = 0; i < steps.size(); i++) {
            steps.get(i).run();
            progress.accept((i + 1.0) / (steps.size() + 1));
        }
        return records;
    }
}
