package org.ispar.practice.assets.land;

import java.util.ArrayList;
import java.util.Collections;
import org.ispar.core.identity.LandblockId;
import org.ispar.dat.record.land.LandBlock;
import org.ispar.practice.assets.archive.RecordSet;
import org.ispar.practice.assets.catalogue.Dungeon;
import org.ispar.practice.assets.catalogue.Island;
import org.ispar.practice.assets.catalogue.Noise;
import org.ispar.practice.assets.catalogue.VillageSites;

/** The landblocks: each vertex's height, ground, road and scenery. */
public final class PracticeLandblocks {
    /** The scenery bits for no scenery, for flowers alone, and for what suits the ground. */
    static final int BARE = 0;

    static final int FLOWERS = 1;
    static final int WILD = 2;

    /** Landblocks of open sea around each island, so that no edge of the world is in sight. */
    private static final int MOAT = 2;

    /** How many vertices each road runs straight, and then how many at an angle. */
    private static final int STRAIGHT = 8;

    private static final int BENT = 4;

    private PracticeLandblocks() {}

    public static void addTo(RecordSet records) {
        for (var island : Island.values()) {
            int reach = island.reach() + MOAT;
            for (int x = -reach; x <= reach; x++) {
                for (int y = -reach; y <= reach; y++) {
                    add(
                            records,
                            island,
                            new LandblockId(island.centre().x() + x, island.centre().y() + y));
                }
            }
        }
        // Retail files a dungeon under a landblock that is all at height 0.
        var zeros = Collections.nCopies(LandBlock.VERTICES, 0);
        records.addCell(
                Dungeon.LANDBLOCK.cell(LandBlock.CELL),
                id -> new LandBlock(id, true, zeros, zeros));
        var lawn =
                Collections.nCopies(
                        LandBlock.VERTICES, LandBlock.word(0, GroundType.GRASS.type(), BARE));
        for (int site = 0; site < VillageSites.COUNT; site++) {
            records.addCell(
                    VillageSites.landblock(site).cell(LandBlock.CELL),
                    id -> new LandBlock(id, false, lawn, zeros));
        }
    }

    private static void add(RecordSet records, Island island, LandblockId landblock) {
        var words = new ArrayList<Integer>();
        var heights = new ArrayList<Integer>();
        for (int i = 0; i < LandBlock.VERTICES; i++) {
            int east = island.eastOf(landblock) + i / LandBlock.VERTICES_PER_SIDE;
            int north = island.northOf(landblock) + i % LandBlock.VERTICES_PER_SIDE;
            int steps = island.heightSteps(east, north);
            var cover = cover(island, east, north, steps * Island.HEIGHT_STEP);
            int settled = island == Island.HOME ? FLOWERS : BARE;
            int road = steps > 0 && isRoad(east, north) ? 1 : 0;
            words.add(
                    LandBlock.word(
                            road, cover.type(), island.isSettled(east, north) ? settled : WILD));
            heights.add(steps);
        }
        records.addCell(
                landblock.cell(LandBlock.CELL),
                id -> new LandBlock(id, landblock.equals(island.centre()), words, heights));
    }

    private static GroundType cover(Island island, int east, int north, int height) {
        if (height <= 0) {
            return isBesideLand(island, east, north) ? GroundType.SAND : GroundType.SEA;
        }
        double fromLake = island.fromLake(east, north);
        if (fromLake < 0) {
            return GroundType.LAKE;
        }
        double growth = Noise.smooth(7, east / 2.6, north / 2.6);
        if (island == Island.FAR) {
            var dry =
                    growth > 0.42 && !island.isSettled(east, north)
                            ? GroundType.SCRUB
                            : GroundType.SAND;
            return fromLake < 1 ? GroundType.MEADOW : dry;
        }
        return island.isSettled(east, north) ? GroundType.GRASS : wilds(height, growth);
    }

    private static GroundType wilds(int height, double growth) {
        if (height > 66) {
            return height > 90 ? GroundType.SNOW : GroundType.ROCK;
        }
        if (growth > 0.48) {
            return GroundType.FOREST;
        }
        return growth > 0.27 ? GroundType.GRASS : GroundType.MEADOW;
    }

    /** The beach reaches level ground, so that no water climbs a slope. */
    private static boolean isBesideLand(Island island, int east, int north) {
        for (int i = 0; i < 9; i++) {
            if (island.heightSteps(east + i % 3 - 1, north + i / 3 - 1) > 0) {
                return true;
            }
        }
        return false;
    }

    private static boolean isRoad(int east, int north) {
        return isOnArm(east, north)
                || isOnArm(north, -east)
                || isOnArm(-east, -north)
                || isOnArm(-north, east);
    }

    /** A road leaves the middle, bears right, and then runs on as it began. */
    private static boolean isOnArm(int along, int left) {
        return along >= 0 && -left == Math.clamp(along - STRAIGHT, 0, BENT);
    }
}
