package org.ispar.window.panels.flashback;

import com.badlogic.gdx.Input;
import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.InputEvent;
import com.badlogic.gdx.scenes.scene2d.InputListener;
import com.badlogic.gdx.scenes.scene2d.utils.UIUtils;
import java.util.List;
import java.util.function.Supplier;
import org.ispar.window.camera.Orbit;
import org.ispar.window.keys.Chord;
import org.ispar.window.keys.KeyBindings;
import org.ispar.window.services.WindowServices;
import org.ispar.window.theme.Theme;
import org.ispar.window.theme.ThemeColour;

/**
 * Lies over the scene while it shows the past, and draws a border round it. It takes the mouse,
 * which only moves the camera, and every key that is not known to be harmless, so an action that is
 * added later is held back too.
 */
final class InputShield extends Actor {
    /** How the ids of the key actions begin that can't reach the server. */
    private static final List<String> HARMLESS =
            List.of("camera.", "window.", "replay.", "flashback.");

    private static final float BORDER = 4;
    private static final float DEGREES_PER_UNIT = 0.25f;

    private final Supplier<Theme> theme;

    /** With what Escape does, and what hears of a key that was held back. */
    InputShield(
            WindowServices services, Supplier<Theme> theme, Runnable escape, Runnable heldBack) {
        this.theme = theme;
        addListener(new Looking(services.orbit()));
        services.stage()
                .addCaptureListener(
                        new InputListener() {
                            @Override
                            public boolean keyDown(InputEvent event, int key) {
                                if (!hasParent() || isHarmless(services.keys(), key)) {
                                    return false;
                                }
                                if (key == Input.Keys.ESCAPE) {
                                    escape.run();
                                } else if (!UIUtils.ctrl() && !UIUtils.alt()) {
                                    heldBack.run();
                                }
                                return true;
                            }
                        });
    }

    @Override
    public void act(float seconds) {
        setSize(getStage().getWidth(), getStage().getHeight());
    }

    @Override
    public Actor hit(float x, float y, boolean touchable) {
        return this;
    }

    @Override
    public void draw(Batch batch, float parentAlpha) {
        var shapes = theme.get().shapes();
        shapes.line(batch, ThemeColour.HOVER, 0, 0, getWidth(), getHeight());
        shapes.line(batch, ThemeColour.ACCENT, 0, 0, getWidth(), BORDER);
        shapes.line(batch, ThemeColour.ACCENT, 0, getHeight() - BORDER, getWidth(), BORDER);
        shapes.line(batch, ThemeColour.ACCENT, 0, 0, BORDER, getHeight());
        shapes.line(batch, ThemeColour.ACCENT, getWidth() - BORDER, 0, BORDER, getHeight());
    }

    private static boolean isHarmless(KeyBindings keys, int key) {
        return keys.boundTo(new Chord(key, UIUtils.ctrl(), UIUtils.alt(), UIUtils.shift()))
                .filter(action -> HARMLESS.stream().anyMatch(action.id()::startsWith))
                .isPresent();
    }

    private static final class Looking extends InputListener {
        private final Orbit orbit;
        private final Vector2 last = new Vector2();

        Looking(Orbit orbit) {
            this.orbit = orbit;
        }

        @Override
        public boolean touchDown(InputEvent event, float x, float y, int pointer, int button) {
            last.set(x, y);
            return true;
        }

        @Override
        public void touchDragged(InputEvent event, float x, float y, int pointer) {
            orbit.turn((x - last.x) * DEGREES_PER_UNIT, (last.y - y) * DEGREES_PER_UNIT);
            last.set(x, y);
        }

        @Override
        public boolean scrolled(InputEvent event, float x, float y, float across, float down) {
            orbit.zoom(down);
            return true;
        }
    }
}
