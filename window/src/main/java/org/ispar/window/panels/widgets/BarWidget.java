package org.ispar.window.panels.widgets;

import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.InputEvent;
import com.badlogic.gdx.scenes.scene2d.InputListener;
import com.badlogic.gdx.scenes.scene2d.Touchable;
import com.badlogic.gdx.scenes.scene2d.ui.Label;
import com.badlogic.gdx.scenes.scene2d.ui.Table;
import org.ispar.window.panels.view.View;
import org.ispar.window.theme.TextStyle;
import org.ispar.window.theme.ThemeColour;

/** A bar with its name and value on it, or a slider. */
final class BarWidget extends Table implements Presenter {
    private static final float HEIGHT = 18;

    /** Any less, and its round ends would overlap. */
    private static final float LEAST_FILL = 8;

    private final WidgetContext context;
    private final Label label;
    private final Label value;
    private View.Bar shown = new View.Bar("", "", 0, ThemeColour.CLEAR, null);

    BarWidget(WidgetContext context) {
        this.context = context;
        label = context.label(TextStyle.SMALL, ThemeColour.TEXT);
        value = context.label(TextStyle.SMALL, ThemeColour.TEXT);
        label.setEllipsis("…");
        add(label).growX().minWidth(0).height(HEIGHT).padLeft(7);
        add(value).height(HEIGHT).pad(0, 4, 0, 7);
        setTouchable(Touchable.enabled);
        addListener(
                new InputListener() {
                    @Override
                    public boolean touchDown(
                            InputEvent event, float x, float y, int pointer, int button) {
                        touchDragged(event, x, y, pointer);
                        return shown.setter() != null;
                    }

                    @Override
                    public void touchDragged(InputEvent event, float x, float y, int pointer) {
                        var setter = shown.setter();
                        if (setter != null) {
                            setter.accept(Math.clamp(x / getWidth(), 0, 1));
                            context.changed().run();
                        }
                    }
                });
    }

    @Override
    public Actor actor() {
        return this;
    }

    @Override
    public boolean show(View view) {
        if (!(view instanceof View.Bar bar)) {
            return false;
        }
        shown = bar;
        setName(bar.label());
        label.setText(bar.label());
        value.setText(bar.value());
        return true;
    }

    @Override
    protected void drawBackground(Batch batch, float parentAlpha, float x, float y) {
        var shapes = context.theme().shapes();
        shapes.plate(batch, ThemeColour.WELL, ThemeColour.RULE, x, y, getWidth(), getHeight());
        float filled = Math.max(LEAST_FILL, (float) Math.min(shown.fraction(), 1) * getWidth());
        if (shown.fraction() > 0) {
            shapes.plate(batch, shown.colour(), ThemeColour.HOVER, x, y, filled, getHeight());
            shapes.plate(
                    batch,
                    ThemeColour.HOVER,
                    ThemeColour.CLEAR,
                    x,
                    y + getHeight() / 2,
                    filled,
                    getHeight() / 2);
        }
        if (shown.setter() != null) {
            shapes.line(batch, ThemeColour.ACCENT, x + filled - 3, y - 1, 3, getHeight() + 2);
        }
    }
}
