package org.ispar.practice.assets;

import java.util.List;
import java.util.function.DoubleConsumer;
import org.ispar.practice.assets.archive.Archive;
import org.ispar.practice.assets.archive.Surfaces;
import org.ispar.practice.assets.effects.Particles;
import org.ispar.practice.assets.effects.Scripts;
import org.ispar.practice.assets.effects.Sounds;
import org.ispar.practice.assets.figures.Figures;
import org.ispar.practice.assets.figures.Wardrobe;
import org.ispar.practice.assets.land.Countryside;
import org.ispar.practice.assets.land.Flora;
import org.ispar.practice.assets.land.Terrain;
import org.ispar.practice.assets.places.Places;
import org.ispar.practice.assets.rules.Advancement;
import org.ispar.practice.assets.rules.Creation;
import org.ispar.practice.assets.rules.Spells;
import org.ispar.practice.assets.things.Fixtures;
import org.ispar.practice.assets.things.IconTiles;
import org.ispar.practice.assets.things.Items;

/** Makes every record, always in the same order, since that order gives out the ids. */
final class Workshop {
    private Workshop() {}

    /** Reports a share of the work that stays short of 1, which is left for writing the files. */
    static Archive build(DoubleConsumer progress) {
        var archive = new Archive();
        var particles = new Particles(archive);
        var flora = Flora.addTo(archive);
        List<Runnable> steps =
                List.of(
                        () -> Surfaces.addTo(archive),
                        () -> Figures.addTo(archive),
                        () -> Wardrobe.addTo(archive),
                        () -> Items.addTo(archive),
                        () -> Fixtures.addTo(archive, particles),
                        () -> IconTiles.addTo(archive),
                        () -> Scripts.addTo(archive, particles),
                        () -> Sounds.addTo(archive),
                        () -> Countryside.addTo(archive, flora),
                        () -> Terrain.addTo(archive),
                        () -> Places.addTo(archive, particles, flora),
                        () -> Spells.addTo(archive),
                        () -> Advancement.addTo(archive),
                        () -> Creation.addTo(archive));
        for (int i = 0; i < steps.size(); i++) {
            steps.get(i).run();
            progress.accept((i + 1.0) / (steps.size() + 1));
        }
        return archive;
    }
}
