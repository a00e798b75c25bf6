package org.ispar.window.panels.widgets;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.InputEvent;
import com.badlogic.gdx.scenes.scene2d.InputListener;
import com.badlogic.gdx.scenes.scene2d.Stage;
import com.badlogic.gdx.scenes.scene2d.ui.Widget;
import org.ispar.window.panels.view.View;
import org.ispar.window.scene.FigureScene;
import org.ispar.window.theme.ThemeColour;
import org.jspecify.annotations.Nullable;

/** A figure in 3D, which dragging turns. It holds a scene only while it is on the stage. */
final class FigureWidget extends Widget implements Presenter {
    /** Drawn at twice the size and shrunk, which smooths its edges. */
    private static final int SAMPLES_A_SIDE = 2;

    private static final float RADIANS_PER_SECOND = 0.6f;
    private static final float RADIANS_PER_UNIT = 0.02f;

    /** How fast it eases into another pose; the share of the way that a second would cover. */
    private static final float EASING = 7;

    private final WidgetContext context;
    private View.Figure shown;
    private @Nullable FigureScene scene;
    private @Nullable Texture picture;
    private float radians;
    private float nearness;
    private boolean isTurnedByHand;

    FigureWidget(WidgetContext context, View.Figure figure) {
        this.context = context;
        this.shown = figure;
        addListener(
                new InputListener() {
                    private float lastX;

                    @Override
                    public boolean touchDown(
                            InputEvent event, float x, float y, int pointer, int button) {
                        lastX = x;
                        event.stop(); // Or its panel would be dragged too.
                        return true;
                    }

                    @Override
                    public void touchDragged(InputEvent event, float x, float y, int pointer) {
                        radians += (x - lastX) * RADIANS_PER_UNIT;
                        lastX = x;
                        isTurnedByHand = true;
                    }
                });
    }

    @Override
    public Actor actor() {
        return this;
    }

    @Override
    public boolean show(View view) {
        if (!(view instanceof View.Figure figure)) {
            return false;
        }
        isTurnedByHand &= figure.pose() == shown.pose();
        shown = figure;
        setName("figure");
        return true;
    }

    @Override
    public float getPrefWidth() {
        return shown.width();
    }

    @Override
    public float getPrefHeight() {
        return shown.height();
    }

    /** It is drawn now, since the panels' batch has yet to begin. */
    @Override
    public void act(float seconds) {
        if (scene == null || !scene.dats().equals(shown.likeness().dats())) {
            release();
            scene = context.figures().apply(shown.likeness().dats());
        }
        float ease = Math.min(1, EASING * seconds);
        nearness += ease * ((shown.pose() == View.Figure.Pose.CLOSE_UP ? 1 : 0) - nearness);
        if (!isTurnedByHand) {
            radians = (float) Math.IEEEremainder(radians, Math.TAU);
            radians +=
                    shown.pose() == View.Figure.Pose.TURNING
                            ? RADIANS_PER_SECOND * seconds
                            : -ease * radians;
        }
        float pixels = SAMPLES_A_SIDE * context.theme().scale();
        scene.show(shown.likeness());
        picture =
                scene.draw(
                        seconds,
                        radians,
                        nearness,
                        Math.max(1, (int) (getWidth() * pixels)),
                        Math.max(1, (int) (getHeight() * pixels)));
    }

    @Override
    public void draw(Batch batch, float parentAlpha) {
        if (picture != null) {
            batch.setColor(Color.WHITE);
            batch.draw(picture, getX(), getY(), getWidth(), getHeight(), 0, 0, 1, 1);
        }
        context.theme()
                .shapes()
                .plate(
                        batch,
                        ThemeColour.CLEAR,
                        ThemeColour.RULE,
                        getX() - 1,
                        getY() - 1,
                        getWidth() + 2,
                        getHeight() + 2);
    }

    @Override
    protected void setStage(@Nullable Stage stage) {
        super.setStage(stage);
        if (stage == null) {
            release();
        }
    }

    private void release() {
        if (scene != null) {
            scene.close();
        }
        scene = null;
        picture = null;
    }
}
