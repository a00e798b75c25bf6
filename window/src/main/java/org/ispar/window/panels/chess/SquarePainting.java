package org.ispar.window.panels.chess;

import com.badlogic.gdx.math.Intersector;
import com.badlogic.gdx.math.Vector2;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import org.ispar.dat.image.Pixels;

/**
 * One square of the board, painted here since the DAT files have no flat pieces.
 *
 * @param piece its letter, in capitals for white
 * @param isTarget whether the piece in hand may go there
 */
record SquarePainting(char piece, boolean isDark, boolean isTarget) implements Supplier<Pixels> {
    static final char EMPTY = '.';

    private static final int SIDE = 64;
    private static final float OUTLINE = 1.6f;
    private static final int LIGHT = 0xD8C49A;
    private static final int DARK = 0x8F7248;
    private static final int MARK = 0x5F9E62;
    private static final int WHITE = 0xFAF6EA;
    private static final int BLACK = 0x23252D;

    /**
     * Outlines in pixels, right of the middle and down from the top. All but the knight's are the
     * right half.
     */
    private static final Map<Character, String> SHAPES =
            Map.of(
                    'P', "0,15 4,16 7,20 7,24 5,28 9,30 9,32 4,33 6,42 12,49 15,52 15,57",
                    'R', "0,11 4,11 4,17 8,17 8,11 15,11 15,22 10,26 11,45 15,48 18,51 18,57",
                    'B',
                            "0,5 3,6 3,10 2,12 7,17 10,24 9,30 6,34 10,36 10,38 5,39 7,46 14,50 17,53 17,57",
                    'Q', "0,6 4,24 11,9 11,27 21,15 13,39 11,42 12,47 17,50 19,53 19,57",
                    'K',
                            "0,4 2,4 2,8 6,8 6,12 2,12 2,21 9,18 16,20 19,26 17,33 11,41 12,47 17,50 19,53 19,57",
                    'N',
                            "-6,6 -1,11 8,14 15,23 17,36 15,49 18,52 18,57 -16,57 -16,52 -12,49 -8,41 -1,34 -2,29 -8,31 -13,36 -18,34 -20,29 -12,17 -8,14");

    @Override
    public Pixels get() {
        var outline = piece == EMPTY ? new float[0] : outline();
        int plain = isDark ? DARK : LIGHT;
        int ground = isTarget ? mix(plain, MARK, 0.7f) : plain;
        int body = Character.isUpperCase(piece) ? WHITE : BLACK;
        return Pixels.of(
                SIDE,
                SIDE,
                (x, y) -> {
                    float depth = depthIn(outline, x + 0.5f - SIDE / 2f, y + 0.5f);
                    return 0xFF000000
                            | mix(mix(ground, BLACK, depth + OUTLINE + 0.5f), body, depth + 0.5f);
                });
    }

    private float[] outline() {
        var points =
                Objects.requireNonNull(SHAPES.get(Character.toUpperCase(piece))).split("[ ,]", -1);
        boolean isHalf = Character.toUpperCase(piece) != 'N';
        var outline = new float[isHalf ? 2 * points.length : points.length];
        for (int i = 0; i < points.length; i += 2) {
            outline[i] = Float.parseFloat(points[i]);
            outline[i + 1] = Float.parseFloat(points[i + 1]);
            if (isHalf) {
                outline[outline.length - i - 2] = -outline[i];
                outline[outline.length - i - 1] = outline[i + 1];
            }
        }
        return outline;
    }

    /** Negative outside. */
    private static float depthIn(float[] outline, float x, float y) {
        float squared = SIDE * SIDE;
        var nearest = new Vector2();
        for (int i = 0; i < outline.length; i += 2) {
            int next = (i + 2) % outline.length;
            Intersector.nearestSegmentPoint(
                    outline[i], outline[i + 1], outline[next], outline[next + 1], x, y, nearest);
            squared = Math.min(squared, nearest.dst2(x, y));
        }
        boolean isInside =
                outline.length > 0
                        && Intersector.isPointInPolygon(outline, 0, outline.length, x, y);
        return (float) (isInside ? Math.sqrt(squared) : -Math.sqrt(squared));
    }

    private static int mix(int under, int over, float share) {
        float part = Math.clamp(share, 0, 1);
        int mixed = 0;
        for (int shift = 0; shift <= 16; shift += 8) {
            mixed |=
                    Math.round((under >> shift & 0xFF) * (1 - part) + (over >> shift & 0xFF) * part)
                            << shift;
        }
        return mixed;
    }
}
