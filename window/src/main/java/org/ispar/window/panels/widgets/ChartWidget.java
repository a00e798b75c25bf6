package org.ispar.window.panels.widgets;

import com.badlogic.gdx.Input;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.InputEvent;
import com.badlogic.gdx.scenes.scene2d.InputListener;
import com.badlogic.gdx.scenes.scene2d.Stage;
import com.badlogic.gdx.scenes.scene2d.ui.Label;
import com.badlogic.gdx.scenes.scene2d.ui.Widget;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.ispar.window.panels.view.MapContent;
import org.ispar.window.panels.view.MapMouse;
import org.ispar.window.panels.view.MapViewport;
import org.ispar.window.panels.view.View;
import org.ispar.window.theme.TextStyle;
import org.ispar.window.theme.Theme;
import org.ispar.window.theme.ThemeColour;
import org.jspecify.annotations.Nullable;

/** A map with its marks, the route and the player. It holds a texture only while on the stage. */
final class ChartWidget extends Widget implements Presenter {
    /** A press that moves further than this is a drag, and no click. */
    private static final float SLACK = 5;

    private static final float ROUTE_WIDTH = 2;
    private static final float ARROW_MARGIN = 8;

    private final WidgetContext context;

    /** One for each mark, hidden if it has no room. */
    private final List<Label> labels = new ArrayList<>();

    private View.@Nullable Chart shown;
    private @Nullable Texture texture;

    ChartWidget(WidgetContext context) {
        this.context = context;
        setName("chart");
        addListener(new Mouse());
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
        var before = shown;
        shown = chart;
        if (before == null || before.height() != chart.height()) {
            invalidateHierarchy();
        }
        if (before != null
                && !Objects.equals(before.content().picture(), chart.content().picture())) {
            release();
        }
        if (before == null || !before.content().equals(chart.content())) {
            placeLabels(chart.content());
        }
        return true;
    }

    @Override
    public float getPrefHeight() {
        return shown == null ? 0 : shown.height();
    }

    @Override
    public void draw(Batch batch, float parentAlpha) {
        var chart = Objects.requireNonNull(shown);
        var content = chart.content();
        chart.mouse().resized(getWidth(), getHeight());
        var shapes = context.theme().shapes();
        shapes.line(batch, ThemeColour.BACKDROP, getX(), getY(), getWidth(), getHeight());
        batch.flush();
        if (clipBegin()) {
            drawPicture(batch, content);
            drawRoute(batch, content);
            drawMarks(batch, content);
            drawPlayer(batch, content);
            batch.flush();
            clipEnd();
        }
        shapes.plate(
                batch,
                ThemeColour.CLEAR,
                ThemeColour.EDGE,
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

    private void placeLabels(MapContent content) {
        var layout = new MapLabels(content);
        for (int i = 0; i < content.marks().size(); i++) {
            if (i == labels.size()) {
                labels.add(context.label(TextStyle.BADGE, ThemeColour.TEXT));
            }
            var mark = content.marks().get(i);
            var label = labels.get(i);
            label.setText(mark.label());
            label.getColor().set(colourOf(mark).rgba());
            var room = layout.place(mark.point(), label.getPrefWidth());
            label.setVisible(room != null);
            if (room != null) {
                label.setBounds(Math.round(room.x), Math.round(room.y), room.width, room.height);
            }
        }
    }

    private void drawPicture(Batch batch, MapContent content) {
        var picture = content.picture();
        if (picture == null) {
            return;
        }
        if (texture == null) {
            texture = Theme.upload(picture.pixels());
            texture.setFilter(Texture.TextureFilter.Linear, Texture.TextureFilter.Linear);
        }
        var viewport = content.viewport();
        float side = (float) (picture.side() / viewport.scale());
        batch.setColor(Color.WHITE);
        batch.draw(
                texture,
                getX() + viewport.x(picture.southWest()),
                getY() + viewport.y(picture.southWest()),
                side,
                side);
    }

    private void drawStretches(
            Batch batch,
            MapViewport viewport,
            List<MapContent.Stretch> stretches,
            ThemeColour colour) {
        for (int i = 0; i < stretches.size(); i++) {
            var stretch = stretches.get(i);
            context.theme()
                    .shapes()
                    .stroke(
                            batch,
                            stretch.isOnOtherLevel() ? ThemeColour.PROGRESS : colour,
                            getX() + viewport.x(stretch.from()),
                            getY() + viewport.y(stretch.from()),
                            getX() + viewport.x(stretch.to()),
                            getY() + viewport.y(stretch.to()),
                            ROUTE_WIDTH);
        }
    }

    private void drawRoute(Batch batch, MapContent content) {
        var shapes = context.theme().shapes();
        var viewport = content.viewport();
        drawStretches(batch, viewport, content.huntRoute(), ThemeColour.MAGIC);
        drawStretches(batch, viewport, content.route(), ThemeColour.ACCENT);
        var destination = content.destination();
        if (destination != null) {
            float x = getX() + viewport.x(destination);
            float y = getY() + viewport.y(destination);
            shapes.dot(batch, ThemeColour.BACKDROP, x, y, 17);
            shapes.dot(batch, ThemeColour.ACCENT, x, y, 14);
            shapes.dot(batch, ThemeColour.BACKDROP, x, y, 8);
        }
    }

    private void drawMarks(Batch batch, MapContent content) {
        var shapes = context.theme().shapes();
        var viewport = content.viewport();
        for (int i = content.marks().size() - 1; i >= 0; i--) {
            var mark = content.marks().get(i);
            float x = getX() + viewport.x(mark.point());
            float y = getY() + viewport.y(mark.point());
            shapes.dot(batch, ThemeColour.BACKDROP, x, y, MapLabels.DOT + 3);
            shapes.dot(batch, colourOf(mark), x, y, MapLabels.DOT);
        }
        for (int i = 0; i < content.marks().size(); i++) {
            var label = labels.get(i);
            if (label.isVisible()) {
                label.moveBy(getX(), getY());
                label.draw(batch, 1);
                label.moveBy(-getX(), -getY());
            }
        }
    }

    /** A player who is out of view is shown at the nearest edge. */
    private void drawPlayer(Batch batch, MapContent content) {
        MapViewport viewport = content.viewport();
        boolean isInView = viewport.shows(content.player()) && !content.isPlayerOnOtherLevel();
        context.theme()
                .shapes()
                .arrow(
                        batch,
                        isInView ? ThemeColour.TEXT : ThemeColour.DISABLED,
                        getX() + inside(viewport.x(content.player()), getWidth()),
                        getY() + inside(viewport.y(content.player()), getHeight()),
                        content.heading());
    }

    private static float inside(float place, float room) {
        return Math.max(ARROW_MARGIN, Math.min(place, room - ARROW_MARGIN));
    }

    private static ThemeColour colourOf(MapContent.Mark mark) {
        return mark.isOnOtherLevel() ? ThemeColour.DISABLED : mark.colour();
    }

    private MapMouse mouse() {
        return Objects.requireNonNull(shown).mouse();
    }

    private void release() {
        if (texture != null) {
            texture.dispose();
            texture = null;
        }
    }

    private final class Mouse extends InputListener {
        private final Vector2 last = new Vector2();
        private boolean isDragging;

        @Override
        public boolean mouseMoved(InputEvent event, float x, float y) {
            mouse().moved(x, y);
            return false;
        }

        @Override
        public void exit(InputEvent event, float x, float y, int pointer, @Nullable Actor to) {
            // The end of a press is also told as an exit, with its pointer's number.
            if (pointer < 0) {
                mouse().left();
            }
        }

        @Override
        public boolean touchDown(InputEvent event, float x, float y, int pointer, int button) {
            last.set(x, y);
            isDragging = false;
            return true;
        }

        @Override
        public void touchDragged(InputEvent event, float x, float y, int pointer) {
            isDragging |= last.dst(x, y) > SLACK;
            if (isDragging) {
                mouse().dragged(x - last.x, y - last.y);
                mouse().moved(x, y);
                last.set(x, y);
            }
        }

        @Override
        public void touchUp(InputEvent event, float x, float y, int pointer, int button) {
            if (button == Input.Buttons.LEFT
                    && !isDragging
                    && !event.isTouchFocusCancel()
                    && last.dst(x, y) <= SLACK) {
                mouse().clicked(last.x, last.y);
            }
        }

        @Override
        public boolean scrolled(InputEvent event, float x, float y, float across, float down) {
            mouse().zoomed(down);
            return true;
        }
    }
}
