package org.ispar.practice.assets.paint;

import java.util.Arrays;
import org.ispar.core.space.Vector3;
import org.ispar.practice.assets.shape.Mesh;

/** Draws a mesh from the south as an icon, so that a thing and its icon always match. */
public final class Portrait {
    /** An icon's side, in pixels. */
    public static final int SIZE = 32;

    /** The client replaces exactly this colour by the tint of an item's effects. */
    private static final int OUTLINE = 0xFFFFFFFF;

    private static final int SAMPLES = 4;
    private static final int FINE = SIZE * SAMPLES;
    private static final float FILLED = 27 * SAMPLES;
    private static final Vector3 TO_LIGHT = new Vector3(-0.5f, -0.62f, 0.6f).normalized();

    private final int[] colours = new int[FINE * FINE];
    private final float[] depths = new float[FINE * FINE];
    private final int[] pixels = new int[SIZE * SIZE];

    private Portrait(Mesh mesh) {
        Arrays.fill(depths, Float.MAX_VALUE);
        var bounds = mesh.bounds();
        var centre = bounds.centre();
        float scale = FILLED / Math.max(bounds.size().x(), bounds.size().z());
        for (var face : mesh.faces()) {
            var normal = face.normal();
            if (normal.y() < 0) {
                double light =
                        face.material() instanceof Glow
                                ? 0.88 + 0.14 * normal.dot(TO_LIGHT)
                                : 0.72 + 0.48 * normal.dot(TO_LIGHT);
                int colour = Colours.OPAQUE | Colours.scaled(face.material().rgb(), light);
                var corners = face.map(corner -> corner.minus(centre).times(scale)).corners();
                for (int i = 2; i < corners.size(); i++) {
                    fill(corners.getFirst(), corners.get(i - 1), corners.get(i), colour);
                }
            }
        }
        Arrays.setAll(pixels, i -> average(i % SIZE, i / SIZE));
    }

    /** The mesh, outlined in white, on a transparent background. */
    public static Picture of(Mesh mesh) {
        var portrait = new Portrait(mesh);
        return new Picture(SIZE, (u, v) -> portrait.outlined((int) (u * SIZE), (int) (v * SIZE)));
    }

    private void fill(Vector3 a, Vector3 b, Vector3 c, int colour) {
        float area = turn(a, b, c.x(), c.z());
        if (area <= 0) {
            return;
        }
        int half = FINE / 2;
        int left = (int) (Math.min(a.x(), Math.min(b.x(), c.x())) + half);
        int right = (int) (Math.max(a.x(), Math.max(b.x(), c.x())) + half);
        int top = (int) (half - Math.max(a.z(), Math.max(b.z(), c.z())));
        int bottom = (int) (half - Math.min(a.z(), Math.min(b.z(), c.z())));
        for (int row = top; row <= bottom; row++) {
            for (int column = left; column <= right; column++) {
                float x = column + 0.5f - half;
                float z = half - row - 0.5f;
                float shareOfA = turn(b, c, x, z);
                float shareOfB = turn(c, a, x, z);
                float shareOfC = turn(a, b, x, z);
                float depth = (shareOfA * a.y() + shareOfB * b.y() + shareOfC * c.y()) / area;
                if (shareOfA >= 0
                        && shareOfB >= 0
                        && shareOfC >= 0
                        && depth < depths[row * FINE + column]) {
                    depths[row * FINE + column] = depth;
                    colours[row * FINE + column] = colour;
                }
            }
        }
    }

    private static float turn(Vector3 from, Vector3 to, float x, float z) {
        return (to.x() - from.x()) * (z - from.z()) - (to.z() - from.z()) * (x - from.x());
    }

    /** A pixel is drawn whole if a quarter of it is covered, which keeps thin things visible. */
    private int average(int column, int row) {
        double red = 0;
        double green = 0;
        double blue = 0;
        int covered = 0;
        for (int i = 0; i < SAMPLES * SAMPLES; i++) {
            int colour =
                    colours[(row * SAMPLES + i / SAMPLES) * FINE + column * SAMPLES + i % SAMPLES];
            red += Colours.red(colour);
            green += Colours.green(colour);
            blue += Colours.blue(colour);
            covered += colour == 0 ? 0 : 1;
        }
        if (covered < SAMPLES) {
            return 0;
        }
        return Colours.OPAQUE
                | Colours.of(red / covered, green / covered, Math.min(254, blue / covered));
    }

    private int outlined(int column, int row) {
        if (isDrawn(column, row)) {
            return pixels[row * SIZE + column];
        }
        boolean beside =
                isDrawn(column - 1, row)
                        || isDrawn(column + 1, row)
                        || isDrawn(column, row - 1)
                        || isDrawn(column, row + 1);
        return beside ? OUTLINE : 0;
    }

    private boolean isDrawn(int column, int row) {
        return column >= 0
                && column < SIZE
                && row >= 0
                && row < SIZE
                && pixels[row * SIZE + column] != 0;
    }
}
