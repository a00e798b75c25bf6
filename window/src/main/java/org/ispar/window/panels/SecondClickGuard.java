package org.ispar.window.panels;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.scenes.scene2d.InputEvent;
import com.badlogic.gdx.scenes.scene2d.InputListener;
import org.ispar.window.keys.DoubleClick;
import org.ispar.window.panels.hud.ConfirmationPanel;

/**
 * Keeps the second half of a double click from answering a question that the first half brought up.
 */
final class SecondClickGuard extends InputListener {
    private static final float SLACK = 6;

    private final Vector2 last = new Vector2(-1, -1);
    private long lastNanos;

    @Override
    public boolean touchDown(InputEvent event, float x, float y, int pointer, int button) {
        long now = Gdx.input.getCurrentEventTime();
        if (now - lastNanos < DoubleClick.NANOS && last.dst(x, y) < SLACK) {
            for (var actor = event.getTarget(); actor != null; actor = actor.getParent()) {
                if (ConfirmationPanel.ID.equals(actor.getName())) {
                    event.cancel();
                }
            }
        }
        last.set(x, y);
        lastNanos = now;
        return false;
    }
}
