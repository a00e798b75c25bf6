package org.ispar.practice.assets.places;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.ispar.core.identity.DataId;
import org.ispar.core.space.Frame;
import org.ispar.dat.record.geometry.StaticObject;
import org.ispar.dat.record.interior.EnvCell;
import org.ispar.dat.record.land.LandBlockInfo;
import org.ispar.practice.assets.archive.IdRange;
import org.ispar.practice.assets.archive.RecordSet;
import org.ispar.practice.assets.archive.SetupDraft;
import org.ispar.practice.assets.catalogue.Door;
import org.ispar.practice.assets.catalogue.DungeonRoom;
import org.ispar.practice.assets.catalogue.House;
import org.ispar.practice.assets.catalogue.House.Style;
import org.ispar.practice.assets.catalogue.Village;
import org.ispar.practice.assets.paint.Paint;
import org.ispar.practice.assets.paint.Texture;
import org.ispar.practice.assets.places.Props.Prop;
import org.ispar.practice.assets.shape.Solids;

/** Builds houses: a shell, a doorway, a room and its furniture. */
final class HouseModels {
    /** The leaves of a shell's drawing tree. */
    private static final int LEAVES = 1;

    private final RecordSet records;
    private final Props props;
    private final Map<Style, DataId> shells = new EnumMap<>(Style.class);
    private final Map<Style, DataId> trims = new EnumMap<>(Style.class);

    HouseModels(RecordSet records, Props props) {
        this.records = records;
        this.props = props;
    }

    /** Adds a house's cells, and gives what its landblock must list. */
    LandBlockInfo.Building build(House house) {
        var style = house.style();
        var shell = new HouseExterior(style);
        float front = style.depth() / 2;
        var room =
                new DungeonRoom(
                        house.room(),
                        -style.width() / 2,
                        style.width() / 2,
                        -front,
                        front,
                        0,
                        0,
                        style.height());
        var doorway =
                new DungeonRoom(
                        house.doorway(),
                        -Door.WIDTH / 2,
                        Door.WIDTH / 2,
                        front,
                        front + House.WALL,
                        0,
                        0,
                        Door.HEIGHT);
        var outdoors =
                new DungeonRoom(
                        house.island().centre().cell(EnvCell.Portal.OUTDOORS),
                        doorway.west(),
                        doorway.east(),
                        doorway.north(),
                        doorway.north() + 1,
                        0,
                        0,
                        Door.HEIGHT);
        var interior =
                new Interior(
                        List.of(room, doorway, outdoors),
                        part ->
                                new RoomShape.Finish(
                                        Texture.PLANKS,
                                        part.equals(room) ? shell.wall() : Paint.TIMBER,
                                        Texture.PLANKS));
        var trim =
                trims.computeIfAbsent(
                        style,
                        _ ->
                                new SetupDraft(records, shell.trim())
                                        .light(
                                                Solids.point(0, 0, style.height() - 0.8),
                                                Props.WARM_LIGHT,
                                                style.width())
                                        .add());
        interior.addTo(records, frame(house), furniture(house).put(trim).at(0, 0, 0));
        var portal =
                new LandBlockInfo.Portal(
                        Interior.PORTAL_FLAGS,
                        house.doorway().index(),
                        interior.portal(doorway, outdoors),
                        interior.cells());
        var model =
                shells.computeIfAbsent(
                        style, _ -> records.add(IdRange.GFX_OBJ, shell.outside()::gfxObj));
        return new LandBlockInfo.Building(model, frame(house), LEAVES, List.of(portal));
    }

    /** A building's mesh can play no script, so the smoke is an object of its own. */
    StaticObject smoke(House house) {
        return new StaticObject(
                props.get(Prop.CHIMNEY_POT),
                frame(house)
                        .toOuter(
                                new Frame(
                                        new HouseExterior(house.style()).chimneyTop(),
                                        Frame.IDENTITY.rotation())));
    }

    private static Frame frame(House house) {
        return Layout.frame(house.x(), house.y(), house.island().level(), house.heading());
    }

    private Layout furniture(House house) {
        double side = house.style().width() / 2;
        double back = -house.style().depth() / 2;
        var layout =
                new Layout()
                        .put(props.get(Prop.HEARTH))
                        .at(0, back + 0.45, 0)
                        .put(props.get(Prop.RUG))
                        .at(0, 0, 0);
        if (house.equals(Village.SMITHY) || house.style() == Style.LODGE) {
            return layout.put(props.get(Prop.RACK))
                    .at(2.5, back + 0.25, 0, -2.5, back + 0.25, 0)
                    .put(props.get(Prop.ANVIL))
                    .at(side - 0.9, 0, 90)
                    .put(props.get(Prop.BARREL))
                    .at(0.6 - side, 0.4, 0, 0.6 - side, 1.4, 0);
        }
        return switch (house.style()) {
            case INN ->
                    layout.put(props.get(Prop.TABLE))
                            .at(side - 0.7, 1.8, 90, side - 0.7, -1.8, 90, 0.7 - side, 1.8, 90)
                            .put(props.get(Prop.SHELVES))
                            .at(-2.4, back + 0.3, 0)
                            .put(props.get(Prop.BARREL))
                            .at(
                                    0.6 - side,
                                    back + 0.7,
                                    0,
                                    0.6 - side,
                                    back + 1.6,
                                    0,
                                    2,
                                    back + 0.6,
                                    0);
            case SHOP, LODGE ->
                    layout.put(props.get(Prop.SHELVES))
                            .at(2.5, back + 0.3, 0, -2.5, back + 0.3, 0)
                            .put(props.get(Prop.TABLE))
                            .at(side - 0.7, 0.4, 90)
                            .put(props.get(Prop.CRATE))
                            .at(0.6 - side, 0.2, 0, 0.65 - side, 1.3, 20);
            case COTTAGE ->
                    layout.put(props.get(Prop.BED))
                            .at(0.75 - side, back + 1.4, 270)
                            .put(props.get(Prop.SHELVES))
                            .at(2.3, back + 0.3, 0)
                            .put(props.get(Prop.TABLE))
                            .at(side - 0.7, 0.6, 90);
        };
    }
}
