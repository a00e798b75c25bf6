package org.ispar.window.controls;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input;
import com.badlogic.gdx.InputAdapter;
import com.badlogic.gdx.math.Vector2;
import java.util.List;
import java.util.function.Consumer;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.CharacterOption;
import org.ispar.window.camera.Orbit;
import org.ispar.window.keys.Chord;
import org.ispar.window.keys.DoubleClick;
import org.ispar.window.keys.KeyAction;
import org.ispar.window.services.SceneInput;
import org.ispar.window.services.WindowServices;

/** Hears the keys and the mouse that the panels leave. */
public final class Controls extends InputAdapter {

    /** A press that moves less than this many points is a click. */
    private static final int CLICK_SLACK = 6;

    private static final float DEGREES_PER_POINT = 0.25f;
    private static final float DEGREES_PER_SECOND = 110;
    private static final float ZOOM_STEPS_PER_SECOND = 8;

    private final WindowServices services;
    private final Orbit orbit;
    private final Targeting targeting;
    private final KeySteering steering;
    private final List<KeyAction> cameraKeys;
    private final Vector2 point = new Vector2();
    private ObjectGuid lastClicked = ObjectGuid.NONE;
    private long lastClickNanos;
    private int lastX;
    private int lastY;
    private boolean isPressed;
    private boolean isDragging;
    private boolean turnsCharacter;

    /** The refusals come on any thread. */
    public Controls(WindowServices services, Orbit orbit, Consumer<String> refusals) {
        this.services = services;
        this.orbit = orbit;
        var keys = services.keys();
        Runnable nothing = () -> {};
        targeting =
                new Targeting(
                        keys,
                        () -> services.sessions().shownWorld(),
                        refusals,
                        input -> input.fire(services.stage()));
        steering = new KeySteering(keys, targeting);
        cameraKeys =
                List.of(
                        keys.register("camera.left", "Camera left", nothing, "Numpad 4"),
                        keys.register("camera.right", "Camera right", nothing, "Numpad 6"),
                        keys.register("camera.down", "Camera down", nothing, "Numpad 2"),
                        keys.register("camera.up", "Camera up", nothing, "Numpad 8"),
                        keys.register("camera.in", "Camera nearer", nothing, "Num +"),
                        keys.register("camera.out", "Camera farther", nothing, "Num -"));
        keys.register("camera.reset", "Camera behind", orbit::reset, "Home", "Numpad 5");
    }

    /** Once a frame. */
    public void update(float seconds) {
        if (services.stage().getKeyboardFocus() != null) {
            services.keys().releaseAll();
        }
        int turn = orbit.turnToFollow(seconds);
        if (steering.isTurningByKey() || (turn == 0 && !isDragging)) {
            orbit.lead(false);
        }
        steering.turnByMouse(turn);
        steering.update(seconds);
        orbit.turn(axis(0) * DEGREES_PER_SECOND * seconds, axis(1) * DEGREES_PER_SECOND * seconds);
        if (axis(2) != 0) {
            orbit.zoom(axis(2) * ZOOM_STEPS_PER_SECOND * seconds);
        }
        if (steering.isAdvancing() && !isDragging) {
            orbit.trail(seconds);
        }
    }

    /** For a teleport, or the end of a session. */
    public void endAutorun() {
        steering.endAutorun();
    }

    @Override
    public boolean keyDown(int key) {
        return services.stage().getKeyboardFocus() == null
                && services.keys()
                        .press(
                                new Chord(
                                        key,
                                        isDown(Input.Keys.CONTROL_LEFT, Input.Keys.CONTROL_RIGHT),
                                        isDown(Input.Keys.ALT_LEFT, Input.Keys.ALT_RIGHT),
                                        isDown(Input.Keys.SHIFT_LEFT, Input.Keys.SHIFT_RIGHT)));
    }

    @Override
    public boolean keyUp(int key) {
        services.keys().release(key);
        return false;
    }

    @Override
    public boolean touchDown(int x, int y, int pointer, int button) {
        isPressed = !isOnPanel(x, y);
        turnsCharacter =
                button == Input.Buttons.RIGHT
                        ? targeting.isPlaying()
                        : button == Input.Buttons.LEFT
                                && targeting.isOn(CharacterOption.USE_MOUSE_TURNING);
        lastX = x;
        lastY = y;
        if (isPressed) {
            services.stage().setKeyboardFocus(null);
        }
        return isPressed;
    }

    @Override
    public boolean touchDragged(int x, int y, int pointer) {
        isDragging |= isPressed && Math.abs(x - lastX) + Math.abs(y - lastY) > CLICK_SLACK;
        if (isDragging) {
            orbit.lead(turnsCharacter);
            orbit.turn((x - lastX) * DEGREES_PER_POINT, (y - lastY) * DEGREES_PER_POINT);
            lastX = x;
            lastY = y;
        }
        return isDragging;
    }

    @Override
    public boolean touchUp(int x, int y, int pointer, int button) {
        if (isPressed && !isDragging && !isOnPanel(x, y)) {
            var under = services.picking().objectAt(point.x, point.y);
            if (button == Input.Buttons.LEFT) {
                click(under.orElse(ObjectGuid.NONE));
            } else if (button == Input.Buttons.RIGHT) {
                under.ifPresent(guid -> new SceneInput.Examined(guid).fire(services.stage()));
            }
        }
        isPressed = false;
        isDragging = false;
        return false;
    }

    @Override
    public boolean scrolled(float across, float down) {
        if (!isOnPanel(Gdx.input.getX(), Gdx.input.getY())) {
            orbit.zoom(down);
        }
        return true;
    }

    /** A miss keeps the selection, since in a fight it is seldom meant. */
    private void click(ObjectGuid guid) {
        long now = Gdx.input.getCurrentEventTime();
        boolean isSecond =
                !lastClicked.equals(ObjectGuid.NONE)
                        && now - lastClickNanos < DoubleClick.NANOS
                        && (guid.equals(lastClicked) || guid.equals(ObjectGuid.NONE));
        if (isSecond) {
            steering.endAutorun();
            new SceneInput.Used(lastClicked).fire(services.stage());
        } else if (!guid.equals(ObjectGuid.NONE)) {
            targeting.select(guid);
        }
        lastClicked = isSecond ? ObjectGuid.NONE : guid;
        lastClickNanos = now;
    }

    /** It leaves the point in the stage's units. */
    private boolean isOnPanel(int x, int y) {
        services.stage().screenToStageCoordinates(point.set(x, y));
        return services.stage().hit(point.x, point.y, true) != null;
    }

    private int axis(int pair) {
        return (cameraKeys.get(2 * pair + 1).isHeld() ? 1 : 0)
                - (cameraKeys.get(2 * pair).isHeld() ? 1 : 0);
    }

    private static boolean isDown(int left, int right) {
        return Gdx.input.isKeyPressed(left) || Gdx.input.isKeyPressed(right);
    }
}
