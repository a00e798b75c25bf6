package org.ispar.practice.assets.archive;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.ispar.core.identity.DataId;
import org.ispar.core.space.Frame;
import org.ispar.core.space.Quaternion;
import org.ispar.core.space.Vector3;
import org.ispar.core.terms.MotionCommand;
import org.ispar.core.terms.MotionStance;
import org.ispar.dat.record.animation.Animation;
import org.ispar.dat.record.animation.AnimationFrame;
import org.ispar.dat.record.animation.Clip;
import org.ispar.dat.record.animation.MotionData;
import org.ispar.dat.record.animation.MotionTable;
import org.ispar.practice.assets.rig.AnimationDraft;
import org.ispar.practice.assets.rig.Pose;
import org.ispar.practice.assets.rig.Rig;

/** Builds a motion table whose default stance is NonCombat. */
public final class MotionTableDraft {
    // The game's base speeds, in metres or radians a second.
    private static final float WALK_SPEED = 3.12f;
    private static final float RUN_SPEED = 4;
    private static final Vector3 SIDESTEP = new Vector3(1.25f, 0, 0);
    private static final Vector3 TURN = new Vector3(0, 0, -1.5f);

    private final RecordSet records;
    private final Rig rig;
    private final Map<MotionStance, MotionCommand> defaults = new HashMap<>();
    private final Map<Integer, MotionData> cycles = new HashMap<>();
    private final Map<Integer, MotionData> modifiers = new HashMap<>();
    private final Map<Integer, Map<Integer, MotionData>> links = new HashMap<>();

    public MotionTableDraft(RecordSet records, Rig rig) {
        this.records = records;
        this.rig = rig;
    }

    /** Adds a stance whose default motion is Ready. Its idle animation plays at half the rate. */
    public Stance stance(MotionStance stance, AnimationDraft idle) {
        var added = new Stance(stance, MotionCommand.READY, idle.poses().getFirst());
        cycles.put(
                MotionTable.key(stance, MotionCommand.READY),
                playing(animation(records, rig, idle), AnimationDraft.RATE / 2f));
        return added;
    }

    /** Makes this the table of something that is shut (Off) until it is opened (On). */
    public void opening(AnimationDraft draft) {
        var stance =
                new Stance(MotionStance.NON_COMBAT, MotionCommand.OFF, draft.poses().getFirst());
        var animation = stance.state(draft, MotionCommand.ON);
        cycles.put(
                MotionTable.key(MotionStance.NON_COMBAT, MotionCommand.OFF), holding(animation, 0));
    }

    public void add(DataId id) {
        var ways = new HashMap<Integer, MotionTable.Links>();
        links.forEach((key, targets) ->
                ways.put(
                        key, new MotionTable.Links(HashTables.sorted(targets, Integer::intValue))));
        records.add(
                id,
                _ ->
                        new MotionTable(
                                id,
                                MotionStance.NON_COMBAT,
                                HashTables.sorted(defaults, MotionStance::value),
                                HashTables.sorted(cycles, Integer::intValue),
                                HashTables.sorted(modifiers, Integer::intValue),
                                HashTables.sorted(ways, Integer::intValue)));
    }

    static DataId animation(RecordSet records, Rig rig, AnimationDraft draft) {
        return animation(records, rig, draft, 0);
    }

    private static DataId animation(RecordSet records, Rig rig, AnimationDraft draft, float speed) {
        var frames = new ArrayList<AnimationFrame>();
        for (var pose : draft.poses()) {
            frames.add(new AnimationFrame(rig.frames(pose), draft.hooksAt(frames.size())));
        }
        var step = new Frame(new Vector3(0, speed / AnimationDraft.RATE, 0), Quaternion.IDENTITY);
        var steps = Collections.nCopies(speed == 0 ? 0 : frames.size(), step);
        return records.add(IdRange.ANIMATION, id -> new Animation(id, steps, frames));
    }

    private static List<Clip> whole(DataId animation, float rate) {
        return List.of(new Clip(animation, 0, -1, rate));
    }

    private static MotionData playing(DataId animation, float rate) {
        return new MotionData(0, whole(animation, rate), null, null);
    }

    private static MotionData holding(DataId animation, int frame) {
        return new MotionData(0, List.of(new Clip(animation, frame, frame, 0)), null, null);
    }

    /** The motions of one stance. */
    public final class Stance {
        private final MotionStance stance;
        private final MotionCommand rest;
        private final Pose pose;

        private Stance(MotionStance stance, MotionCommand rest, Pose pose) {
            this.stance = stance;
            this.rest = rest;
            this.pose = pose;
            defaults.put(stance, rest);
        }

        /** An animation that starts from its resting pose. */
        public AnimationDraft start() {
            return AnimationDraft.from(pose);
        }

        public Pose pose() {
            return pose;
        }

        /** Adds the way here from another stance, and back. */
        public void enteredFrom(Stance other) {
            var animation = animation(records, rig, other.start().to(pose, 10));
            other.link(other.rest, stance.value(), playing(animation, AnimationDraft.RATE));
            link(rest, other.stance.value(), playing(animation, -AnimationDraft.RATE));
        }

        /** Adds the four gaits. The client plays them backwards to go back, or left. */
        public void gaits(
                AnimationDraft walk,
                AnimationDraft run,
                AnimationDraft sidestep,
                AnimationDraft turn) {
            gait(
                    MotionCommand.WALK_FORWARD,
                    walk,
                    playing(animation(records, rig, walk, WALK_SPEED), AnimationDraft.RATE));
            gait(
                    MotionCommand.RUN_FORWARD,
                    run,
                    playing(animation(records, rig, run, RUN_SPEED), AnimationDraft.RATE));
            gait(
                    MotionCommand.SIDESTEP_RIGHT,
                    sidestep,
                    new MotionData(
                            0,
                            whole(animation(records, rig, sidestep), AnimationDraft.RATE),
                            SIDESTEP,
                            null));
            gait(
                    MotionCommand.TURN_RIGHT,
                    turn,
                    new MotionData(
                            0,
                            whole(animation(records, rig, turn), AnimationDraft.RATE),
                            null,
                            TURN));
            modifiers.put(
                    MotionTable.key(0, MotionCommand.SIDESTEP_RIGHT.value()),
                    new MotionData(0, List.of(), SIDESTEP, null));
            modifiers.put(
                    MotionTable.key(0, MotionCommand.TURN_RIGHT.value()),
                    new MotionData(0, List.of(), null, TURN));
        }

        /** Adds commands that play an animation once, and then return to rest. */
        public void action(AnimationDraft draft, MotionCommand... commands) {
            var played = playing(animation(records, rig, draft.to(pose, 9)), AnimationDraft.RATE);
            for (var command : commands) {
                link(rest, command.value(), played);
            }
        }

        /**
         * Adds commands that play an animation, hold its last pose, and play it backwards to end.
         */
        public DataId state(AnimationDraft draft, MotionCommand... commands) {
            var animation = animation(records, rig, draft);
            for (var command : commands) {
                cycles.put(
                        MotionTable.key(stance, command),
                        holding(animation, draft.poses().size() - 1));
                link(rest, command.value(), playing(animation, AnimationDraft.RATE));
                link(command, rest.value(), playing(animation, -AnimationDraft.RATE));
            }
            return animation;
        }

        /** An action in mid-stride needs a way back to rest, so each gait has one. */
        private void gait(MotionCommand command, AnimationDraft draft, MotionData cycle) {
            cycles.put(MotionTable.key(stance, command), cycle);
            var blend =
                    animation(
                            records,
                            rig,
                            AnimationDraft.from(pose.towards(draft.poses().getFirst(), 0.35))
                                    .to(pose.towards(draft.poses().getFirst(), 0.7), 1));
            link(rest, command.value(), playing(blend, AnimationDraft.RATE));
            link(command, rest.value(), playing(blend, -AnimationDraft.RATE));
        }

        private void link(MotionCommand from, int to, MotionData data) {
            links.computeIfAbsent(MotionTable.key(stance, from), _ -> new HashMap<>())
                    .put(to, data);
        }
    }
}
