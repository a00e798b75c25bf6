package org.ispar.window.panels.widgets;

import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.InputEvent;
import com.badlogic.gdx.scenes.scene2d.InputListener;
import com.badlogic.gdx.scenes.scene2d.ui.Label;
import com.badlogic.gdx.scenes.scene2d.ui.Widget;
import com.badlogic.gdx.utils.Align;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.ispar.core.space.Vector3;
import org.ispar.window.panels.view.View;
import org.ispar.window.theme.TextStyle;
import org.ispar.window.theme.ThemeColour;
import org.ispar.window.theme.ThemeShapes;
import org.jspecify.annotations.Nullable;

/**
 * The radar's dial. Its blips come a few times a second, but it turns and moves with the player at
 * every frame.
 */
final class RadarWidget extends Widget implements Presenter {
    private static final float RADIUS = ThemeShapes.DIAL / 2;
    private static final float REACH = RADIUS - 5;
    private static final float BLIP = 7;
    private static final float PICKING_DISTANCE = 8;
    private static final List<String> POINTS = List.of("N", "E", "S", "W");

    private final WidgetContext context;
    private final List<Label> points = new ArrayList<>();
    private final Vector2 spot = new Vector2();
    private View.@Nullable Radar shown;
    private Vector3 drift = Vector3.ZERO;
    private float heading;

    RadarWidget(WidgetContext context) {
        this.context = context;
        for (var name : POINTS) {
            var label =
                    context.label(
                            TextStyle.BADGE,
                            points.isEmpty() ? ThemeColour.ACCENT : ThemeColour.FAINT);
            label.setText(name);
            label.pack();
            points.add(label);
        }
        addListener(
                new InputListener() {
                    @Override
                    public boolean touchDown(
                            InputEvent event, float x, float y, int pointer, int button) {
                        return pick(x - getWidth() / 2, y - RADIUS);
                    }
                });
    }

    @Override
    public Actor actor() {
        return this;
    }

    @Override
    public boolean show(View view) {
        if (view instanceof View.Radar radar) {
            shown = radar;
        }
        return view instanceof View.Radar;
    }

    @Override
    public float getPrefWidth() {
        return ThemeShapes.DIAL;
    }

    @Override
    public float getPrefHeight() {
        return ThemeShapes.DIAL;
    }

    @Override
    public void draw(Batch batch, float parentAlpha) {
        var radar = Objects.requireNonNull(shown);
        var here =
                context.world()
                        .get()
                        .flatMap(world -> world.position(world.player().guid()))
                        .orElse(radar.centre());
        heading = here.heading();
        drift = radar.centre().offsetTo(here);
        var shapes = context.theme().shapes();
        float x = getX() + getWidth() / 2;
        float y = getY() + RADIUS;
        shapes.disc(batch, ThemeColour.GLASS, x, y, ThemeShapes.DIAL);
        shapes.ring(batch, ThemeColour.RULE, x, y, RADIUS);
        shapes.ring(batch, ThemeColour.EDGE, x, y, ThemeShapes.DIAL);
        for (int i = 0; i < points.size(); i++) {
            spot.set(0, RADIUS - 10).rotateDeg(heading - 90 * i);
            points.get(i).setPosition(x + spot.x, y + spot.y, Align.center);
            points.get(i).draw(batch, 1);
        }
        shapes.arrow(batch, ThemeColour.TEXT, x, y, 0);
        for (int i = 0; i < radar.blips().size(); i++) {
            var blip = radar.blips().get(i);
            place(radar, blip);
            if (blip.isSelected()) {
                shapes.dot(batch, ThemeColour.TEXT, x + spot.x, y + spot.y, BLIP + 6);
                shapes.dot(batch, ThemeColour.BACKDROP, x + spot.x, y + spot.y, BLIP + 3);
            }
            shapes.dot(batch, blip.colour(), x + spot.x, y + spot.y, BLIP);
        }
    }

    private void place(View.Radar radar, View.Blip blip) {
        spot.set(blip.east() - drift.x(), blip.north() - drift.y())
                .scl(REACH / radar.range())
                .limit(REACH)
                .rotateDeg(heading);
    }

    private boolean pick(float x, float y) {
        var radar = Objects.requireNonNull(shown);
        View.Blip nearest = null;
        float least = PICKING_DISTANCE;
        for (var blip : radar.blips()) {
            place(radar, blip);
            if (spot.dst(x, y) < least) {
                least = spot.dst(x, y);
                nearest = blip;
            }
        }
        if (nearest != null) {
            radar.pick().accept(nearest.guid());
        }
        return nearest != null;
    }
}
