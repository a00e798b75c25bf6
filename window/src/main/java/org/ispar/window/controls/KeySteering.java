package org.ispar.window.controls;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.ispar.client.abilities.MoveKey;
import org.ispar.window.keys.KeyAction;
import org.ispar.window.keys.KeyBindings;

/**
 * Turns the keys that are held into the character's movement, and tells the bot only of changes. No
 * GL.
 */
public final class KeySteering {
    /** Holding the jump key for this long gives a full jump. */
    private static final float CHARGE_SECONDS = 0.7f;

    private static final float LEAST_POWER = 0.25f;

    /** What the keys ask for. */
    public interface Legs {
        /** A key has gone down, though it may be up again before a frame sees it held. */
        void takeControl();

        void steer(Set<MoveKey> held);

        void jump(double power);

        /** The power that a jump would have now; 0 once its key is let go. */
        void charge(double power);

        /** If so, the key for walking makes the character run. */
        boolean walksByDefault();
    }

    private record Binding(MoveKey key, KeyAction action) {}

    private final Legs legs;
    private final List<Binding> bindings = new ArrayList<>();
    private final KeyAction left;
    private final KeyAction right;
    private final KeyAction jump;
    private final EnumSet<MoveKey> held = EnumSet.noneOf(MoveKey.class);
    private final EnumSet<MoveKey> told = EnumSet.noneOf(MoveKey.class);

    private boolean isAutorunning;
    private boolean isCharging;
    private float charged;
    private int mouseTurn;

    public KeySteering(KeyBindings keys, Legs legs) {
        this.legs = legs;
        bind(keys, MoveKey.FORWARD, "move.forward", "Forward", "W", "Up");
        bind(keys, MoveKey.BACKWARD, "move.back", "Back", "S", "Down");
        left = bind(keys, MoveKey.TURN_LEFT, "move.turn-left", "Turn left", "A", "Left");
        right = bind(keys, MoveKey.TURN_RIGHT, "move.turn-right", "Turn right", "D", "Right");
        bind(keys, MoveKey.STEP_LEFT, "move.step-left", "Step left", "Z");
        bind(keys, MoveKey.STEP_RIGHT, "move.step-right", "Step right", "C");
        bind(keys, MoveKey.WALK, "move.walk", "Walk (hold)", "L-Shift", "R-Shift");
        keys.register(
                "move.autorun", "Autorun", () -> isAutorunning = !isAutorunning, "Q", "Num Lock");
        jump = keys.register("move.jump", "Jump (hold for more)", () -> isCharging = true, "Space");
    }

    /** Once a frame. */
    public void update(float seconds) {
        held.clear();

        for (int i = 0; i < bindings.size(); i++) {
            if (bindings.get(i).action.isHeld()) {
                held.add(bindings.get(i).key);
            }
        }
        if (isAutorunning) {
            held.add(MoveKey.FORWARD);
        }
        if (mouseTurn != 0 && !isTurningByKey()) {
            held.add(mouseTurn > 0 ? MoveKey.TURN_RIGHT : MoveKey.TURN_LEFT);
        }
        // Shift alone must not let go of the keys, which would end a walk to somewhere.
        boolean isShifted = held.remove(MoveKey.WALK);
        if (!held.isEmpty() && isShifted != legs.walksByDefault()) {
            held.add(MoveKey.WALK);
        }
        if (!held.equals(told)) {
            told.clear();
            told.addAll(held);
            legs.steer(Set.copyOf(held));
        }
        if (isCharging && jump.isHeld()) {
            charged += seconds;
            legs.charge(power());
        } else if (isCharging) {
            legs.charge(0);
            legs.jump(power());
            isCharging = false;
            charged = 0;
        }
    }

    /**
     * Turns the character while no key does: 1 is clockwise, -1 the other way, and 0 not at all.
     */
    public void turnByMouse(int direction) {
        mouseTurn = direction;
    }

    public boolean isTurningByKey() {
        return left.isHeld() || right.isHeld();
    }

    public boolean isAdvancing() {
        return told.contains(MoveKey.FORWARD);
    }

    public void endAutorun() {
        isAutorunning = false;
    }

    private double power() {
        return Math.min(1, LEAST_POWER + charged / CHARGE_SECONDS * (1 - LEAST_POWER));
    }

    private KeyAction bind(
            KeyBindings keys, MoveKey key, String id, String label, String... usual) {
        var action = keys.register(id, label, () -> press(key), usual);
        bindings.add(new Binding(key, action));
        return action;
    }

    private void press(MoveKey key) {
        if (key != MoveKey.WALK) {
            legs.takeControl();
        }
        if (key == MoveKey.FORWARD || key == MoveKey.BACKWARD) {
            isAutorunning = false;
        }
    }
}
