package org.ispar.dat.pose;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.ispar.core.identity.DataId;
import org.ispar.core.space.Vector3;
import org.ispar.core.terms.MotionCommand;
import org.ispar.core.terms.MotionStance;
import org.ispar.core.wire.Table;
import org.ispar.dat.Dats;
import org.ispar.dat.record.animation.Animation;
import org.ispar.dat.record.animation.Clip;
import org.ispar.dat.record.animation.MotionData;
import org.ispar.dat.record.animation.MotionTable;
import org.jspecify.annotations.Nullable;

/**
 * A motion table with the game's rules for what it leaves out. An animation that can't be read is
 * skipped.
 */
public final class Motions {
    private static final int ANY = 0;
    private static final MotionTable EMPTY =
            new MotionTable(
                    DataId.NONE,
                    MotionStance.NON_COMBAT,
                    Table.of(0, Map.of()),
                    Table.of(0, Map.of()),
                    Table.of(0, Map.of()),
                    Table.of(0, Map.of()));

    private final Dats dats;
    private final MotionTable table;

    /** The motions of a table; none if it is missing or damaged. */
    public Motions(Dats dats, DataId motionTable) {
        this.dats = dats;
        this.table =
                Objects.requireNonNullElse(
                        Dats.unlessDamaged(() -> dats.find(MotionTable.class, motionTable)), EMPTY);
    }

    /** What a body does before it is told anything. */
    public Activity initial() {
        return atRest(table.defaultStance());
    }

    /** Standing still in a stance. */
    public Activity atRest(MotionStance stance) {
        return new Activity(
                stance,
                Objects.requireNonNullElse(
                        table.stanceDefaults().find(stance), MotionCommand.READY),
                1);
    }

    /**
     * The nearest that the table has: the default stance for one that it lacks, and rest for such a
     * motion.
     */
    public Activity nearest(Activity wanted) {
        var stance =
                table.stanceDefaults().find(wanted.stance()) == null
                        ? table.defaultStance()
                        : wanted.stance();
        return cycle(stance, wanted.motion()) == null
                ? atRest(stance)
                : new Activity(stance, wanted.motion(), wanted.speed());
    }

    /** A motion that repeats; one that a stance lacks is taken from the default stance. */
    public @Nullable MotionData cycle(MotionStance stance, MotionCommand motion) {
        var own = table.cycles().find(MotionTable.key(stance, motion));
        return own != null
                ? own
                : table.cycles().find(MotionTable.key(table.defaultStance(), motion));
    }

    /**
     * What a motion adds to a cycle; one that a stance lacks is taken from those for any stance.
     */
    public @Nullable MotionData modifier(MotionStance stance, MotionCommand motion) {
        var own = table.modifiers().find(MotionTable.key(stance, motion));
        return own != null ? own : table.modifiers().find(MotionTable.key(ANY, motion.value()));
    }

    /**
     * The mean metres a second of an activity in the body's space: its own, and its animations'
     * steps.
     */
    public Vector3 velocity(Activity activity) {
        var cycle = cycle(activity.stance(), activity.motion());
        if (cycle == null) {
            return Vector3.ZERO;
        }
        var own =
                Objects.requireNonNullElse(cycle.velocity(), Vector3.ZERO).times(activity.speed());
        var clips = clips(cycle, activity.speed());
        var travel = clips.stream().map(ResolvedClip::travel).reduce(Vector3.ZERO, Vector3::plus);
        return clips.isEmpty() ? own : own.plus(travel.times((float) (1 / seconds(clips))));
    }

    /** How long an action such as a blow or a gesture takes; 0 if the table lacks it. */
    public double actionSeconds(Activity from, MotionCommand action, float speed) {
        return seconds(action(from, action, speed));
    }

    List<ResolvedClip> loop(Activity activity) {
        return clips(cycle(activity.stance(), activity.motion()), activity.speed());
    }

    /** What is played once between two activities. */
    List<ResolvedClip> transition(Activity from, Activity to) {
        if (from.stance().equals(to.stance())) {
            return withinStance(from, to);
        }
        var leaving = atRest(from.stance());
        var entering = atRest(to.stance());
        var change = link(leaving, to.stance().value(), 1);
        if (change.isEmpty()) {
            change =
                    joined(
                            link(leaving, table.defaultStance().value(), 1),
                            link(initial(), to.stance().value(), 1));
        }
        return joined(joined(withinStance(from, leaving), change), withinStance(entering, to));
    }

    /** What an action plays, by way of rest if it can't start from the present motion. */
    List<ResolvedClip> action(Activity from, MotionCommand action, float speed) {
        var direct = link(from, action.value(), speed);
        if (!direct.isEmpty()) {
            return direct;
        }
        var rest = atRest(from.stance());
        var fromRest = link(rest, action.value(), speed);
        return fromRest.isEmpty()
                ? fromRest
                : joined(joined(withinStance(from, rest), fromRest), withinStance(rest, from));
    }

    List<ResolvedClip> resolve(List<Clip> clips, float speed) {
        var resolved = new ArrayList<ResolvedClip>();
        for (var clip : clips) {
            var animation = Dats.unlessDamaged(() -> dats.find(Animation.class, clip.animation()));
            var playable = animation == null ? null : ResolvedClip.of(animation, clip, speed);
            if (playable != null) {
                resolved.add(playable);
            }
        }
        return resolved;
    }

    static double seconds(List<ResolvedClip> clips) {
        return clips.stream().mapToDouble(ResolvedClip::seconds).sum();
    }

    private List<ResolvedClip> withinStance(Activity from, Activity to) {
        boolean sameWay = (from.speed() < 0) == (to.speed() < 0);
        if (sameWay && from.motion().equals(to.motion())) {
            return List.of();
        }
        var direct = sameWay ? between(from, to) : List.<ResolvedClip>of();
        var rest = atRest(from.stance());
        return direct.isEmpty() ? joined(between(from, rest), between(rest, to)) : direct;
    }

    /**
     * A motion that goes backwards is entered by undoing its way out, and left by undoing its way
     * in.
     */
    private List<ResolvedClip> between(Activity from, Activity to) {
        if (from.motion().equals(to.motion())) {
            return List.of();
        }
        float slowest = Math.min(from.speed(), to.speed());
        return slowest < 0
                ? link(to, from.motion().value(), slowest)
                : link(from, to.motion().value(), to.speed());
    }

    /**
     * A link that the motion lacks is taken from those for any motion. What would hold for ever is
     * left out.
     */
    private List<ResolvedClip> link(Activity from, int target, float speed) {
        var own = link(MotionTable.key(from.stance(), from.motion()), target);
        var link = own != null ? own : link(MotionTable.key(from.stance().value(), ANY), target);
        return clips(link, speed).stream().filter(clip -> clip.rate() != 0).toList();
    }

    private @Nullable MotionData link(int key, int target) {
        var links = table.links().find(key);
        return links == null ? null : links.targets().find(target);
    }

    private List<ResolvedClip> clips(@Nullable MotionData motion, float speed) {
        return motion == null ? List.of() : resolve(motion.clips(), speed);
    }

    private static List<ResolvedClip> joined(List<ResolvedClip> first, List<ResolvedClip> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }
}
