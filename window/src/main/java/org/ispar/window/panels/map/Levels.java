package org.ispar.window.panels.map;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * The storeys of some rooms, numbered from 0 at the bottom. The DAT files name none, so they are
 * the heights that have the most floor.
 */
record Levels(List<Float> heights) {
    /** Floors that are fewer metres apart can't lie over each other. */
    private static final float HEADROOM = 2.4f;

    /** Less level floor than this, in square metres, is a stair's step or a ledge. */
    private static final float ROOMY = 12;

    /** Steps and slopes make a level only this far from any other, as in a cave. */
    private static final float FAR = 4.5f;

    /** Heights are compared to a quarter of a metre. */
    private static final float GRAIN = 0.25f;

    static Levels of(List<FloorPolygon> floors) {
        var flatAreas = new TreeMap<Integer, Float>();
        for (var floor : floors) {
            if (floor.top() - floor.bottom() < GRAIN) {
                flatAreas.merge(Math.round(floor.bottom() / GRAIN), floor.area(), Float::sum);
            }
        }
        var heights = new ArrayList<Float>();
        flatAreas.entrySet().stream()
                .filter(area -> area.getValue() >= ROOMY)
                .sorted(Map.Entry.<Integer, Float>comparingByValue().reversed())
                .forEachOrdered(area -> add(heights, area.getKey() * GRAIN, HEADROOM));
        floors.forEach(floor -> add(heights, floor.bottom(), FAR));
        return new Levels(heights.isEmpty() ? List.of(0f) : heights.stream().sorted().toList());
    }

    int count() {
        return heights.size();
    }

    /** The one that is nearest to a height. */
    int at(float height) {
        int level = 0;
        while (level + 1 < count() && height > (heights.get(level) + heights.get(level + 1)) / 2) {
            level++;
        }
        return level;
    }

    /** How many levels a floor is from one. A ramp is on each that it reaches. */
    int between(FloorPolygon floor, int level) {
        return Math.max(0, Math.max(at(floor.bottom()) - level, level - at(floor.top())));
    }

    private static void add(List<Float> heights, float height, float clearance) {
        if (heights.stream().allMatch(other -> Math.abs(other - height) >= clearance)) {
            heights.add(height);
        }
    }
}
