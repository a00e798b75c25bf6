package org.ispar.world.runtime.content;

import java.util.List;
import org.ispar.core.identity.DataId;
import org.ispar.core.space.Vector3;
import org.ispar.core.terms.PlayScript;
import org.ispar.core.wire.Table;
import org.ispar.dat.appearance.Appearance;
import org.ispar.dat.record.effect.PhysicsScriptTable;
import org.ispar.dat.record.geometry.Setup;
import org.ispar.dat.record.geometry.Sphere;
import org.ispar.world.motion.Pace;
import org.jspecify.annotations.Nullable;

/** What the DATs make of a look; immutable, and shared by all that look alike in any session. */
public record Model(
        Look look, Appearance appearance, @Nullable PhysicsScriptTable scripts, Pace pace) {
    private static final Sphere BALL = new Sphere(new Vector3(0, 0, 0.25f), 0.25f);
    private static final Setup NO_SETUP =
            new Setup(
                    DataId.NONE,
                    0,
                    List.of(),
                    List.of(),
                    List.of(),
                    new Table<>(0, List.of()),
                    new Table<>(0, List.of()),
                    new Table<>(0, List.of()),
                    new Setup.Body(List.of(), List.of(), 0.5f, 0.25f, 0, 0, BALL, BALL),
                    new Table<>(0, List.of()),
                    Setup.Defaults.NONE);
    private static final Appearance NO_PARTS = new Appearance(NO_SETUP, List.of());

    /**
     * Stands in for a Setup that the DATs lack: it can be selected, but has no parts and stops
     * nobody.
     */
    public static Model placeholder(Look look) {
        return new Model(look, NO_PARTS, null, Pace.USUAL);
    }

    public boolean isPlaceholder() {
        return setup().id().isNone();
    }

    public Setup setup() {
        return appearance.setup();
    }

    public DataId motionTable() {
        return look.motionTable().isNone() ? setup().defaults().motionTable() : look.motionTable();
    }

    public DataId soundTable() {
        return look.soundTable().isNone() ? setup().defaults().soundTable() : look.soundTable();
    }

    /** The script that it plays for an effect, or {@link DataId#NONE}. */
    public DataId scriptFor(PlayScript effect, float intensity) {
        return scripts == null ? DataId.NONE : scripts.pick(effect, intensity);
    }
}
