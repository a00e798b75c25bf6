package org.ispar.window.controls;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.Input;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.ispar.client.abilities.MoveKey;
import org.ispar.commands.settings.SettingsFile;
import org.ispar.window.keys.Chord;
import org.ispar.window.keys.KeyBindings;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class KeySteeringTest implements KeySteering.Legs {
    private final List<Object> orders = new ArrayList<>();
    private final List<Double> charges = new ArrayList<>();
    private boolean walksByDefault;
    private boolean hasControl;
    private KeyBindings keys;
    private KeySteering steering;

    @BeforeEach
    void bind(@TempDir Path folder) {
        keys =
                new KeyBindings(
                        new SettingsFile(folder.resolve("window.json"), orders::add),
                        Runnable::run);
        steering = new KeySteering(keys, this);
    }

    @Test
    void theBotHearsOnlyOfChanges() {
        press(Input.Keys.W);
        steering.update(1);
        press(Input.Keys.A);
        keys.releaseAll();
        steering.update(1);

        assertThat(orders)
                .containsExactly(
                        Set.of(MoveKey.FORWARD),
                        Set.of(MoveKey.FORWARD, MoveKey.TURN_LEFT),
                        Set.of());
    }

    @Test
    void autorunGoesOnUntilTheKeysTakeOver() {
        press(Input.Keys.Q);
        keys.releaseAll();
        steering.update(1);
        press(Input.Keys.S);

        assertThat(orders).containsExactly(Set.of(MoveKey.FORWARD), Set.of(MoveKey.BACKWARD));
    }

    @Test
    void aTapThatIsShorterThanAFrameTakesControlButShiftDoesNot() {
        press(Input.Keys.SHIFT_LEFT);
        assertThat(hasControl).isFalse();
        keys.press(Chord.of(Input.Keys.W));
        keys.release(Input.Keys.W);
        assertThat(hasControl).isTrue();
    }

    @Test
    void shiftAloneDoesNotInterruptAWalk() {
        press(Input.Keys.SHIFT_LEFT);

        assertThat(orders).isEmpty();
    }

    @Test
    void aJumpLeavesTheGroundWhenItsKeyIsLetGoAndALongerPressGoesHigher() {
        keys.press(Chord.of(Input.Keys.SPACE));
        keys.release(Input.Keys.SPACE);
        steering.update(0);
        press(Input.Keys.SPACE);
        keys.release(Input.Keys.SPACE);
        steering.update(0);

        assertThat(orders).containsExactly(0.25, 1.0);
        assertThat(charges).containsExactly(0.0, 1.0, 0.0);
    }

    @Test
    void whereWalkingIsTheDefaultShiftRuns() {
        walksByDefault = true;
        press(Input.Keys.W);
        press(Input.Keys.SHIFT_LEFT);
        assertThat(orders)
                .containsExactly(Set.of(MoveKey.FORWARD, MoveKey.WALK), Set.of(MoveKey.FORWARD));
    }

    @Test
    void aTurningKeyOverrulesTheMouse() {
        steering.turnByMouse(1);
        steering.update(1);
        press(Input.Keys.A);
        assertThat(orders).containsExactly(Set.of(MoveKey.TURN_RIGHT), Set.of(MoveKey.TURN_LEFT));
    }

    @Override
    public void takeControl() {
        hasControl = true;
    }

    @Override
    public void steer(Set<MoveKey> held) {
        orders.add(held);
    }

    @Override
    public void jump(double power) {
        orders.add(power);
    }

    @Override
    public void charge(double power) {
        charges.add(power);
    }

    @Override
    public boolean walksByDefault() {
        return walksByDefault;
    }

    private void press(int key) {
        keys.press(Chord.of(key));
        steering.update(1);
    }
}
