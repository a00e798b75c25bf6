package org.ispar.world.runtime.content;

import org.ispar.core.identity.DataId;
import org.ispar.core.terms.MotionCommand;
import org.ispar.dat.Dats;
import org.ispar.dat.appearance.Appearances;
import org.ispar.dat.pose.Activity;
import org.ispar.dat.pose.Motions;
import org.ispar.dat.record.DatRecord;
import org.ispar.dat.record.animation.MotionTable;
import org.ispar.dat.record.effect.PhysicsScriptTable;
import org.ispar.world.motion.Pace;
import org.jspecify.annotations.Nullable;

/** Reads the model of a look. A record that can't be had costs only itself. */
final class ModelReader {
    /** A slower cycle is one that runs on the spot. */
    private static final float SLOWEST_PACE = 0.1f;

    private final Dats dats;
    private final Appearances appearances;
    private final ContentWarnings warnings;

    ModelReader(Dats dats, ContentWarnings warnings) {
        this.dats = dats;
        this.appearances = new Appearances(dats);
        this.warnings = warnings;
    }

    Model read(Look look) {
        var appearance =
                look.setup().isNone()
                        ? null
                        : warnings.expect(
                                "Setup " + look.setup(),
                                () -> appearances.of(look.setup(), look.alterations()));
        if (appearance == null) {
            return Model.placeholder(look);
        }
        var setup = appearance.setup();
        for (int part = 0; part < setup.parts().size(); part++) {
            if (appearance.parts().get(part).mesh() == null) {
                warnings.missing("readable GfxObj " + setup.parts().get(part));
            }
        }
        var scripts =
                table(PhysicsScriptTable.class, look.scriptTable(), setup.defaults().scriptTable());
        var motions = table(MotionTable.class, look.motionTable(), setup.defaults().motionTable());
        return new Model(
                look,
                appearance,
                scripts,
                motions == null
                        ? Pace.USUAL
                        : paceOf(new Motions(dats, motions.id()), look.scale()));
    }

    private <T extends DatRecord> @Nullable T table(Class<T> type, DataId given, DataId usual) {
        var id = given.isNone() ? usual : given;
        return id.isNone()
                ? null
                : warnings.expect(type.getSimpleName() + " " + id, () -> dats.find(type, id));
    }

    /** A body goes as far as its animation takes it, so a large one has a long stride. */
    private static Pace paceOf(Motions motions, float scale) {
        var stance = motions.initial().stance();
        float walk =
                motions.velocity(new Activity(stance, MotionCommand.WALK_FORWARD, 1)).y() * scale;
        float run =
                motions.velocity(new Activity(stance, MotionCommand.RUN_FORWARD, 1)).y() * scale;
        return new Pace(
                walk >= SLOWEST_PACE ? walk : Pace.USUAL.walk(),
                run >= SLOWEST_PACE ? run : Pace.USUAL.run());
    }
}
