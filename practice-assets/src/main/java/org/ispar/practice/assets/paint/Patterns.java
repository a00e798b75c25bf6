package org.ispar.practice.assets.paint;

import org.ispar.practice.assets.catalogue.Noise;
import org.ispar.practice.assets.paint.Picture.Painter;

/** Patterns of flat patches that meet themselves at every edge. */
public final class Patterns {
    private Patterns() {}

    /** Rows of blocks, each row shifted by half a block, with a lit upper edge and dark joints. */
    public static Painter courses(int rgb, int columns, int rows, double joint) {
        return (u, v) -> {
            int row = (int) (v * rows);
            double along = u * columns + 0.5 * (row % 2);
            double down = v * rows - row;
            double across = (along - Math.floor(along)) * rows / columns;
            double tone = 0.91 + 0.18 * Noise.white(rgb, (int) along % columns, row);
            if (down > 1 - joint || across < joint) {
                tone = 0.68;
            } else if (down < joint) {
                tone += 0.07;
            }
            return Colours.scaled(rgb, tone * (0.97 + 0.06 * Noise.tiled(rgb, u * 16, v * 16, 16)));
        };
    }

    /** Overlapping tiles with rounded lower edges. */
    public static Painter shingles(int rgb, int count) {
        return (u, v) -> {
            int row = (int) (v * count);
            double along = u * count + 0.5 * (row % 2);
            double aside = Math.abs(along - Math.floor(along) - 0.5) * 2;
            double down = v * count - row;
            boolean gap = down > 0.94 - 0.4 * aside * aside * aside * aside;
            return Colours.scaled(
                    rgb,
                    gap
                            ? 0.7
                            : 0.84
                                    + 0.14 * down
                                    + 0.14 * Noise.white(rgb, (int) along % count, row));
        };
    }

    /** Uneven patches between two colours, parted by dark joints unless {@code joint} is 0. */
    public static Painter patches(int from, int to, int count, double joint) {
        var sites = new double[count * count][];
        for (int i = 0; i < sites.length; i++) {
            sites[i] =
                    new double[] {
                        0.1 + 0.8 * Noise.white(from, i, 0),
                        0.1 + 0.8 * Noise.white(from, i, 1),
                        Noise.white(from, i, 2)
                    };
        }
        return (u, v) -> {
            double nearest = Double.MAX_VALUE;
            double second = nearest;
            double share = 0;
            for (int i = 0; i < 9; i++) {
                int column = (int) (u * count) + i % 3 - 1;
                int row = (int) (v * count) + i / 3 - 1;
                var site = sites[(row + count) % count * count + (column + count) % count];
                double dx = column + site[0] - u * count;
                double dy = row + site[1] - v * count;
                double distance = dx * dx + dy * dy;
                second = Math.min(second, Math.max(nearest, distance));
                if (distance < nearest) {
                    nearest = distance;
                    share = site[2];
                }
            }
            double fromJoint = Math.sqrt(second) - Math.sqrt(nearest);
            double tone =
                    joint == 0
                            ? 1
                            : Noise.mix(0.76, 1, Noise.ease(joint / 2, joint * 1.5, fromJoint));
            return Colours.scaled(Colours.mixed(from, to, share), tone);
        };
    }
}
