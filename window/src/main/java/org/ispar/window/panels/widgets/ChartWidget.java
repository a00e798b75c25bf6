package org.ispar.window.panels.widgets;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.Stage;
import com.badlogic.gdx.scenes.scene2d.ui.Widget;
import java.util.Objects;
import org.ispar.window.panels.view.View;
import org.ispar.window.theme.Theme;
import org.ispar.window.theme.ThemeColour;
import org.jspecify.annotations.Nullable;

/** A map with the player on it. It holds a texture only while it is on the stage. */
final class ChartWidget extends Widget implements Presenter {
    private final WidgetContext context;
    private View.@Nullable Chart shown;
    private @Nullable Texture texture;

    ChartWidget(WidgetContext context) {
        this.context = context;
    }

    @Override
    public Actor actor() {
        return this;
    }

    @Override
    public boolean show(View view) {
        if (!(view instanceof View.Chart chart)) {
            return false;
        }
        if (shown != null && !shown.picture().equals(chart.picture())) {
            release();
        }
        shown = chart;
        return true;
    }

    @Override
    public float getPrefWidth() {
        return shown == null ? 0 : shown.side();
    }

    @Override
    public float getPrefHeight() {
        return getPrefWidth();
    }

    @Override
    public void draw(Batch batch, float parentAlpha) {
        var chart = Objects.requireNonNull(shown);
        if (texture == null) {
            texture = Theme.upload(chart.picture());
            texture.setFilter(Texture.TextureFilter.Linear, Texture.TextureFilter.Linear);
        }
        float side = chart.side();
        var shapes = context.theme().shapes();
        batch.setColor(Color.WHITE);
        batch.draw(texture, getX(), getY(), side, side);
        shapes.plate(
                batch,
                ThemeColour.CLEAR,
                ThemeColour.EDGE,
                getX() - 1,
                getY() - 1,
                side + 2,
                side + 2);
        shapes.arrow(
                batch,
                ThemeColour.TEXT,
                getX() + side * Math.clamp(chart.x(), 0, 1),
                getY() + side * Math.clamp(chart.y(), 0, 1),
                chart.heading());
    }

    @Override
    protected void setStage(@Nullable Stage stage) {
        super.setStage(stage);
        if (stage == null) {
            release();
        }
    }

    private void release() {
        if (texture != null) {
            texture.dispose();
            texture = null;
        }
    }
}
