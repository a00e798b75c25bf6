package org.ispar.practice.assets.places;

import static org.ispar.practice.assets.shape.Solids.block;
import static org.ispar.practice.assets.shape.Solids.point;

import java.util.EnumMap;
import java.util.Map;
import org.ispar.core.identity.DataId;
import org.ispar.core.space.Vector3;
import org.ispar.practice.assets.archive.RecordSet;
import org.ispar.practice.assets.archive.SetupDraft;
import org.ispar.practice.assets.effects.Particles;
import org.ispar.practice.assets.paint.Paint;
import org.ispar.practice.assets.shape.Mesh;
import org.ispar.practice.assets.things.Clutter;

/** The Setups of furniture and yard things, each added when it is first wanted. */
final class Props {
    /** The colour of fire and lamplight. */
    static final int WARM_LIGHT = 0xFFC880;

    enum Prop {
        TABLE,
        BED,
        SHELVES,
        HEARTH,
        RACK,
        ANVIL,
        RUG,
        TORCH,
        BRAZIER,
        BANNER,
        PILLAR,
        TOMB,
        SHORING,
        BARREL,
        CRATE,
        BONES,
        WELL,
        PAVING,
        LAMP_POST,
        FENCE,
        STALL,
        HAYSTACK,
        PALISADE,
        TOWER,
        TENT,
        CHIMNEY_POT
    }

    private final RecordSet records;
    private final Particles particles;
    private final Map<Prop, DataId> added = new EnumMap<>(Prop.class);

    Props(RecordSet records, Particles particles) {
        this.records = records;
        this.particles = particles;
    }

    DataId get(Prop prop) {
        return added.computeIfAbsent(prop, _ -> model(prop).add());
    }

    private SetupDraft model(Prop prop) {
        return switch (prop) {
            case TABLE -> boxed(Furniture.table());
            case BED -> boxed(Furniture.bed());
            case SHELVES -> boxed(Furniture.shelves());
            case HEARTH -> burning(boxed(Furniture.hearth()), point(0, 0.05, 0.3), 0.5f, 7);
            case RACK -> boxed(Furniture.rack());
            case ANVIL -> round(Furniture.anvil(), 0.45);
            case RUG -> new SetupDraft(records, Furniture.rug());
            case TORCH ->
                    burning(
                            new SetupDraft(records, Furniture.torch()),
                            point(0, 0.18, 2.45),
                            0.3f,
                            9);
            case BRAZIER -> burning(round(Furniture.brazier(), 0.42), point(0, 0, 1.15), 0.8f, 12);
            case BANNER -> new SetupDraft(records, Furniture.banner());
            case PILLAR -> round(Furniture.pillar(), 0.7);
            case SHORING -> new SetupDraft(records, Furniture.shoring());
            case TOMB -> boxed(Furniture.tomb());
            case BARREL -> round(Clutter.barrel(), 0.42);
            case CRATE -> boxed(Clutter.crate());
            case BONES -> new SetupDraft(records, Clutter.remains());
            case WELL -> round(OutdoorProps.well(), 1.3);
            case PAVING -> new SetupDraft(records, OutdoorProps.paving());
            case LAMP_POST ->
                    round(OutdoorProps.lampPost(), 0.2).light(point(0, 0, 3), WARM_LIGHT, 10);
            case FENCE -> boxed(OutdoorProps.fence());
            case STALL -> boxed(OutdoorProps.stall());
            case HAYSTACK -> round(OutdoorProps.haystack(), 1.25);
            case PALISADE -> boxed(OutdoorProps.palisade());
            case TOWER ->
                    new SetupDraft(records, OutdoorProps.tower())
                            .solid(0, block(Paint.STONE, 3.5, 3.5, 7));
            case TENT -> boxed(OutdoorProps.tent());
            case CHIMNEY_POT ->
                    new SetupDraft(records, block(Paint.INK, 0.5, 0.5, 0.06))
                            .playing(particles.script(particles.smoke(Vector3.ZERO)));
        };
    }

    private SetupDraft boxed(Mesh mesh) {
        var bounds = mesh.bounds();
        var box =
                block(Paint.STONE, bounds.size().x(), bounds.size().y(), bounds.high().z())
                        .at(bounds.centre().x(), bounds.centre().y(), 0);
        return new SetupDraft(records, mesh).solid(0, box);
    }

    private SetupDraft round(Mesh mesh, double radius) {
        return new SetupDraft(records, mesh).cylinder(radius, mesh.bounds().high().z());
    }

    /**
     * The light is a little above and before the fire, or it would hardly touch the wall behind.
     */
    private SetupDraft burning(SetupDraft model, Vector3 fire, float size, float reach) {
        return model.light(fire.plus(point(0, 0.5, 0.3)), WARM_LIGHT, reach)
                .playing(particles.script(particles.flames(fire, size)));
    }
}
