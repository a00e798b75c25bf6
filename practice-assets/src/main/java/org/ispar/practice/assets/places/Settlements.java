package org.ispar.practice.assets.places;

import java.util.ArrayList;
import java.util.List;
import org.ispar.core.space.Frame;
import org.ispar.dat.record.land.LandBlockInfo;
import org.ispar.practice.assets.archive.RecordSet;
import org.ispar.practice.assets.archive.SetupDraft;
import org.ispar.practice.assets.catalogue.Dungeon;
import org.ispar.practice.assets.catalogue.House;
import org.ispar.practice.assets.catalogue.Island;
import org.ispar.practice.assets.catalogue.Outpost;
import org.ispar.practice.assets.catalogue.Village;
import org.ispar.practice.assets.effects.Particles;
import org.ispar.practice.assets.land.Flora;
import org.ispar.practice.assets.paint.Texture;
import org.ispar.practice.assets.places.Props.Prop;

/** Lays out the village, the outpost and the dungeon. Places are x, y and a compass heading. */
public final class Settlements {
    private static final int CELLS_IN_A_HOUSE = 2;
    private static final double MIDDLE = 96;

    private final RecordSet records;
    private final Props props;
    private final HouseModels houses;

    private Settlements(RecordSet records, Particles particles) {
        this.records = records;
        props = new Props(records, particles);
        houses = new HouseModels(records, props);
    }

    public static void addTo(RecordSet records, Particles particles, Flora flora) {
        var places = new Settlements(records, particles);
        places.settle(Island.HOME, Village.HOUSES, places.village(flora));
        places.settle(Island.FAR, Outpost.HOUSES, places.outpost(flora));
        places.dungeon();
    }

    private Layout village(Flora flora) {
        return new Layout()
                .onFloor(Island.HOME.level())
                .put(props.get(Prop.PAVING))
                .at(MIDDLE, MIDDLE, 0)
                .put(props.get(Prop.WELL))
                .at(MIDDLE, MIDDLE, 0)
                .put(props.get(Prop.LAMP_POST))
                .at(
                        89.8, 102.2, 0, 102.2, 102.2, 0, 102.2, 89.8, 0, 89.8, 74, 0, 102.2, 120, 0,
                        72, 89.8, 0, 120, 102.2, 0)
                .put(props.get(Prop.STALL))
                .at(116.5, 104.6, 180, 74.5, 104.4, 180)
                .put(props.get(Prop.BARREL))
                .at(89.7, 107, 0, 89.8, 108, 0, 107, 87.3, 0)
                .put(props.get(Prop.CRATE))
                .at(103.7, 107.5, 10, 108.3, 87.4, 0, 66.4, 85, 25)
                .put(props.get(Prop.HAYSTACK))
                .at(52, 82, 0, 48.5, 85, 40, 52, 77.5, 80)
                .put(props.get(Prop.FENCE))
                .at(
                        44, 89, 0, 48, 89, 0, 52, 89, 0, 137, 103, 0, 141, 103, 0, 145, 103, 0, 103,
                        50, 90, 103, 54, 90, 103, 137, 90, 103, 141, 90)
                .put(flora.oak())
                .at(
                        75, 117, 0, 117, 117, 70, 118, 76, 140, 75, 74, 200, 140, 113, 20, 50, 112,
                        90, 83, 140, 10, 113, 144, 0, 84, 52, 50, 140, 80, 0, 114, 42, 80, 36, 106,
                        30, 158, 110, 60)
                .put(flora.maple())
                .at(
                        103, 117.5, 30, 77, 88, 100, 85, 64, 0, 72, 112, 200, 152, 84, 0, 106, 156,
                        90, 36, 82, 10)
                .put(flora.pine())
                .at(
                        82, 119.5, 0, 78, 128, 30, 80, 152, 0, 85, 160, 40, 116, 136, 0, 132, 118,
                        0, 116, 66, 0, 58, 117, 0, 80, 36, 0, 108, 32, 0, 162, 78, 0)
                .put(flora.flowers())
                .at(
                        90.5, 84.5, 0, 101.5, 86, 70, 90.5, 77, 140, 101.5, 77.5, 210, 85, 90.5, 30,
                        106.5, 90.5, 100, 87, 101.5, 170, 105.5, 101.5, 240, 78, 101.5, 310, 113,
                        101.5, 20, 90.5, 111, 90, 101.5, 114, 160)
                .put(flora.bush())
                .at(
                        90, 114, 0, 103.5, 111.5, 90, 87.5, 76, 0, 105.5, 76.5, 180, 125, 105, 0,
                        57, 105, 0, 67, 105, 90, 135, 105.5, 0, 105, 125, 0);
    }

    private Layout outpost(Flora flora) {
        var layout = new Layout().onFloor(Island.FAR.level());
        double wall = 22;
        for (double along = 7.5; along < wall; along += 4) {
            for (int sign = -1; sign <= 1; sign += 2) {
                double at = MIDDLE + sign * along;
                layout.put(props.get(Prop.PALISADE))
                        .at(
                                at,
                                MIDDLE - wall,
                                0,
                                at,
                                MIDDLE + wall,
                                0,
                                MIDDLE - wall,
                                at,
                                90,
                                MIDDLE + wall,
                                at,
                                90);
            }
        }
        return layout.put(props.get(Prop.TOWER))
                .at(75, 75, 0, 117, 75, 0, 75, 117, 0, 117, 117, 0)
                .put(props.get(Prop.TENT))
                .at(81, 110, 135, 80, 86, 90, 85, 79.5, 0)
                .put(props.get(Prop.BRAZIER))
                .at(90, 76, 0, 102, 76, 0, 90, 116, 0, 102, 116, 0, 102.5, 102.5, 0)
                .put(props.get(Prop.STALL))
                .at(112, 80, 0)
                .put(props.get(Prop.CRATE))
                .at(114.5, 104, 0, 115.5, 105, 30, 86, 115, 0)
                .put(props.get(Prop.BARREL))
                .at(114.5, 106.5, 0, 84.8, 115.5, 0)
                .put(flora.palm())
                .at(87, 112.5, 0, 114.5, 87, 120, 78, 104, 240, 106, 78, 60);
    }

    private void settle(Island island, List<House> built, Layout outdoors) {
        var buildings = built.stream().map(houses::build).toList();
        var objects = new ArrayList<>(outdoors.objects());
        built.forEach(house -> objects.add(houses.smoke(house)));
        records.addCell(
                island.centre().cell(LandBlockInfo.CELL),
                id -> new LandBlockInfo(id, CELLS_IN_A_HOUSE * built.size(), objects, buildings));
    }

    private Layout dungeonFurniture() {
        var ramp = Dungeon.RAMP;
        return new Layout()
                .put(props.get(Prop.TORCH))
                .at(
                        14.9, -7, 270, 14.9, -13, 270, 5.1, -10, 90, 20, -8.6, 180, 29, -4.1, 180,
                        35, -4.1, 180, 28.5, -15.9, 0, 35.5, -15.9, 0, 33.4, -20, 270, 41, -8.6,
                        180, 50.9, -10, 270)
                .put(props.get(Prop.BANNER))
                .at(10, -14.9, 0, 32, -4.1, 180)
                .put(props.get(Prop.RACK))
                .at(26.3, -6, 90, 37.7, -6, 270)
                .put(props.get(Prop.TABLE))
                .at(32, -4.9, 0)
                .put(props.get(Prop.BARREL))
                .at(
                        5.7, -14.3, 0, 6.6, -14.4, 0, 37.3, -15.3, 0, 50.3, -6.7, 0, 49.4, -6.6, 0,
                        50.3, -7.6, 0)
                .put(props.get(Prop.CRATE))
                .at(26.7, -15.3, 0, 50.3, -13.3, 0, 49.2, -13.3, 15, 44, -13.3, 0)
                .put(props.get(Prop.SHELVES))
                .at(46, -6.3, 180)
                .put(props.get(Prop.BONES))
                .at(13.8, -14, 40)
                .put(props.get(Prop.SHORING))
                .at(
                        15.3, -10, 90, 18.5, -10, 90, 22, -10, 90, 38.3, -10, 90, 42.7, -10, 90, 32,
                        -16.3, 0, 32, -21.7, 0)
                .onFloor(ramp.floorAt(-29))
                .put(props.get(Prop.TORCH))
                .at(30.6, -29, 90)
                .onFloor(ramp.southFloor())
                .put(props.get(Prop.SHORING))
                .at(23.7, -41, 90, 16.3, -41, 90, 14.5, -42.8, 0)
                .put(props.get(Prop.PILLAR))
                .at(27.5, -37.5, 0, 36.5, -37.5, 0, 27.5, -44.5, 0, 36.5, -44.5, 0)
                .put(props.get(Prop.BRAZIER))
                .at(29.5, -47, 0, 34.5, -47, 0, 11.5, -61, 0, 17.5, -61, 0)
                .put(props.get(Prop.TORCH))
                .at(
                        29, -34.1, 180, 35, -34.1, 180, 39.9, -41, 270, 24.1, -38, 90, 20, -39.6,
                        180, 13.1, -41, 90, 15.9, -46, 270, 8.6, -54, 90, 20.4, -54, 270)
                .put(props.get(Prop.BANNER))
                .at(32, -47.9, 0, 39.9, -38, 270, 39.9, -44, 270, 13.5, -61.9, 0, 15.5, -61.9, 0)
                .put(props.get(Prop.TOMB))
                .at(32, -47.2, 0, 9.3, -57, 90, 19.7, -57, 90)
                .put(props.get(Prop.BONES))
                .at(38.8, -46.8, 300, 9.6, -51.2, 130);
    }

    private void dungeon() {
        var furniture = dungeonFurniture();
        for (var room :
                List.of(
                        Dungeon.ENTRY_HALL,
                        Dungeon.GUARD_ROOM,
                        Dungeon.STOREROOM,
                        Dungeon.GREAT_HALL,
                        Dungeon.VAULT)) {
            var middle = room.at(0, 0, 0).origin();
            furniture
                    .onFloor(middle.z())
                    .put(new SetupDraft(records, Furniture.vaulting(room)).add())
                    .at(middle.x(), middle.y(), 0);
        }
        var stone =
                new RoomShape.Finish(Texture.FLAGSTONES, Texture.CRYPT_WALL, Texture.FLAGSTONES);
        new Interior(Dungeon.ROOMS, _ -> stone).addTo(records, Frame.IDENTITY, furniture);
        records.addCell(
                Dungeon.LANDBLOCK.cell(LandBlockInfo.CELL),
                id -> new LandBlockInfo(id, Dungeon.ROOMS.size(), List.of(), List.of()));
    }
}
