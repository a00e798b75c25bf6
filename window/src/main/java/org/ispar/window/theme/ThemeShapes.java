package org.ispar.window.theme;

import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.graphics.g2d.NinePatch;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.utils.Disposable;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleBinaryOperator;
import org.ispar.dat.image.Pixels;

/** White shapes with smooth edges, worked out for one scale and tinted as they are drawn. */
public final class ThemeShapes implements Disposable {
    /** The size at which {@link #disc} and {@link #ring} are sharpest. */
    public static final float DIAL = 132;

    private static final float CORNER = 4;
    private static final float MARK = 14;

    private final List<Texture> textures = new ArrayList<>();
    private final Color tint = new Color();
    private final NinePatch fill;
    private final NinePatch outline;
    private final TextureRegion solid;
    private final TextureRegion disc;
    private final TextureRegion ring;
    private final TextureRegion dot;
    private final TextureRegion arrow;

    ThemeShapes(float scale) {
        int corner = Math.max(1, Math.round(CORNER * scale));
        int side = 2 * corner + 2;
        int line = Math.max(1, (int) scale);
        // One texture holds both halves of a plate, so that drawing one is one batch.
        var plates =
                mask(
                        2 * side,
                        side,
                        (x, y) -> {
                            double depth =
                                    corner
                                            - Math.hypot(
                                                    Math.max(
                                                            0, Math.abs(x % side - side / 2.0) - 1),
                                                    Math.max(0, Math.abs(y - side / 2.0) - 1));
                            return x < side ? depth : Math.min(depth, line - depth);
                        });
        fill = patch(new TextureRegion(plates, 0, 0, side, side), corner, scale);
        outline = patch(new TextureRegion(plates, side, 0, side, side), corner, scale);
        solid = new TextureRegion(plates, corner, corner, 1, 1);
        int dial = Math.round(DIAL * scale);
        int mark = Math.round(MARK * scale);
        disc = smooth(dial, (x, y) -> depthInCircle(dial, x, y));
        ring =
                smooth(
                        dial,
                        (x, y) ->
                                Math.min(
                                        depthInCircle(dial, x, y),
                                        1.5 * scale - depthInCircle(dial, x, y)));
        dot = smooth(mark, (x, y) -> depthInCircle(mark, x, y) / 2);
        arrow =
                smooth(
                        mark,
                        (x, y) -> {
                            double across = Math.abs(x - mark / 2.0);
                            return Math.min(
                                    0.4 * (y - 1) - across, 0.72 * mark + 0.55 * across - y);
                        });
    }

    /** A box with round corners. */
    public void plate(
            Batch batch,
            ThemeColour inside,
            ThemeColour edge,
            float x,
            float y,
            float width,
            float height) {
        if (inside != ThemeColour.CLEAR) {
            batch.setColor(tint.set(inside.rgba()));
            fill.draw(batch, x, y, width, height);
        }
        if (edge != ThemeColour.CLEAR) {
            batch.setColor(tint.set(edge.rgba()));
            outline.draw(batch, x, y, width, height);
        }
        batch.setColor(Color.WHITE);
    }

    /** A box with square corners, which may be thin. */
    public void line(Batch batch, ThemeColour colour, float x, float y, float width, float height) {
        batch.setColor(tint.set(colour.rgba()));
        batch.draw(solid, x, y, width, height);
        batch.setColor(Color.WHITE);
    }

    /** A straight line between two points. */
    public void stroke(
            Batch batch, ThemeColour colour, float x, float y, float toX, float toY, float width) {
        float length = (float) Math.hypot(toX - x, toY - y);
        float degrees = (float) Math.toDegrees(Math.atan2(toY - y, toX - x));
        batch.setColor(tint.set(colour.rgba()));
        batch.draw(solid, x, y - width / 2, 0, width / 2, length, width, 1, 1, degrees);
        batch.setColor(Color.WHITE);
    }

    public void disc(Batch batch, ThemeColour colour, float x, float y, float diameter) {
        centred(batch, disc, colour, x, y, diameter, 0);
    }

    public void ring(Batch batch, ThemeColour colour, float x, float y, float diameter) {
        centred(batch, ring, colour, x, y, diameter, 0);
    }

    public void dot(Batch batch, ThemeColour colour, float x, float y, float diameter) {
        centred(batch, dot, colour, x, y, diameter, 0);
    }

    /** An arrowhead, turned some degrees clockwise from up. */
    public void arrow(Batch batch, ThemeColour colour, float x, float y, float degrees) {
        centred(batch, arrow, ThemeColour.BACKDROP, x, y, MARK + 4, degrees);
        centred(batch, arrow, colour, x, y, MARK, degrees);
    }

    @Override
    public void dispose() {
        textures.forEach(Texture::dispose);
    }

    private void centred(
            Batch batch,
            TextureRegion shape,
            ThemeColour colour,
            float x,
            float y,
            float size,
            float degrees) {
        float half = size / 2;
        batch.setColor(tint.set(colour.rgba()));
        batch.draw(shape, x - half, y - half, half, half, size, size, 1, 1, -degrees);
        batch.setColor(Color.WHITE);
    }

    private static double depthInCircle(int diameter, double x, double y) {
        return diameter / 2.0 - 0.5 - Math.hypot(x - diameter / 2.0, y - diameter / 2.0);
    }

    private static NinePatch patch(TextureRegion region, int corner, float scale) {
        var patch = new NinePatch(region, corner, corner, corner, corner);
        patch.scale(1 / scale, 1 / scale);
        return patch;
    }

    private TextureRegion smooth(int size, DoubleBinaryOperator depth) {
        var texture = mask(size, size, depth);
        texture.setFilter(Texture.TextureFilter.Linear, Texture.TextureFilter.Linear);
        return new TextureRegion(texture);
    }

    /** From how many pixels each point lies inside the shape. */
    private Texture mask(int width, int height, DoubleBinaryOperator depth) {
        var texture =
                Theme.upload(
                        Pixels.of(
                                width,
                                height,
                                (x, y) -> {
                                    double covered =
                                            Math.clamp(
                                                    depth.applyAsDouble(x + 0.5, y + 0.5) + 0.5,
                                                    0,
                                                    1);
                                    return (int) Math.round(covered * 255) << 24 | 0xFFFFFF;
                                }));
        textures.add(texture);
        return texture;
    }
}
