package org.ispar.practice.assets;

import java.util.List;
import java.util.function.DoubleConsumer;
import org.ispar.practice.assets.archive.RecordSet;
import org.ispar.practice.assets.archive.Surfaces;
import org.ispar.practice.assets.effects.Particles;
import org.ispar.practice.assets.effects.Scripts;
import org.ispar.practice.assets.effects.Sounds;
import org.ispar.practice.assets.figures.CreatureModels;
import org.ispar.practice.assets.figures.GarmentModels;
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
final class AssetBuilder {
    private AssetBuilder() {}

    /** Reports a share of the work that stays short of 1, which is left for writing the files. */
    static RecordSet build(DoubleConsumer progress) {
        var archive = new RecordSet();
        var particles = new Particles(archive);
        var flora = Flora.addTo(archive);
        List<Runnable> steps =
                List.of(
                        () -> Surfaces.addTo(archive),
                        () -> CreatureModels.addTo(archive),
                        () -> GarmentModels.addTo(archive),
                        () -> Items.addTo(archive),
                        () -> Fixtures.addTo(archive, particles),
                        () -> IconTiles.addTo(archive),
                        () -> Scripts.addTo(archive, particles),
                        () -> Sounds.addTo(archive),
                        () -> PracticeRegion.addTo(archive, flora),
                        () -> PracticeLandblocks.addTo(archive),
                        () -> Settlements.addTo(archive, particles, flora),
                        () -> SpellTables.addTo(archive),
                        () -> AdvancementTables.addTo(archive),
                        () -> CreationTable.addTo(archive));
        for (int i = 0; i < steps.size(); i++) {
            steps.get(i).run();
            progress.accept((i + 1.0) / (steps.size() + 1));
        }
        return archive;
    }
}
