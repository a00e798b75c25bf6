package org.ispar.world.motion;

import org.ispar.core.space.Position;
import org.jspecify.annotations.Nullable;

/** How one entity moves: what it was told, the way that follows, and the motion that it shows. */
public final class MovingBody {
    /** Nowhere, and told nothing; shared by everything in a pack. */
    public static final MovingBody INERT =
            new MovingBody(Intent.UNTOLD, MotionState.UNTOLD, null, Correction.NONE);

    private final Intent intent;
    private final MotionState motion;
    private final @Nullable Trajectory way;
    private final Correction correction;

    MovingBody(Intent intent, MotionState motion, @Nullable Trajectory way, Correction correction) {
        this.intent = intent;
        this.motion = motion;
        this.way = way;
        this.correction = correction;
    }

    public Intent intent() {
        return intent;
    }

    public MotionState motion() {
        return motion;
    }

    /** Its way through the world; null if it isn't in the world by itself. */
    public @Nullable Trajectory way() {
        return way;
    }

    /** The best estimate of where it is. */
    public @Nullable Position at(long nanos) {
        return way == null ? null : way.at(nanos);
    }

    /** Where to draw it: as {@link #at}, but without a jump when the server corrects it. */
    public @Nullable Position drawnAt(long nanos) {
        return way == null ? null : correction.applyTo(way.at(nanos), nanos);
    }

    /** This body on a way that was worked out elsewhere, or on none. */
    public MovingBody on(@Nullable Trajectory newWay) {
        return way == null && newWay == null
                ? this
                : new MovingBody(intent, motion, newWay, Correction.NONE);
    }

    public MovingBody showing(MotionState newMotion) {
        return new MovingBody(intent, newMotion, way, correction);
    }

    /** This body with a new intent, which it has not yet acted on. */
    public MovingBody told(Intent newIntent) {
        return new MovingBody(newIntent, motion, way, correction);
    }

    MovingBody corrected(Correction newCorrection) {
        return new MovingBody(intent, motion, way, newCorrection);
    }

    Correction correction() {
        return correction;
    }
}
