package org.ispar.testdats;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.ispar.core.identity.DataId;
import org.ispar.core.space.Frame;
import org.ispar.core.space.Quaternion;
import org.ispar.core.space.Vector3;
import org.ispar.dat.record.geometry.DrawingNode;
import org.ispar.dat.record.geometry.GfxObj;
import org.ispar.dat.record.geometry.Plane;
import org.ispar.dat.record.geometry.StaticObject;
import org.ispar.dat.record.geometry.Vertex;
import org.ispar.dat.record.geometry.VertexArray;
import org.ispar.dat.record.land.LandBlockInfo;
import org.ispar.dat.record.texture.SurfaceFlags;
import org.ispar.practice.assets.archive.HashTables;
import org.ispar.practice.assets.archive.IdRange;
import org.ispar.practice.assets.archive.MeshRecords;
import org.ispar.practice.assets.archive.RecordSet;
import org.ispar.practice.assets.archive.SetupDraft;
import org.ispar.practice.assets.paint.Glow;
import org.ispar.practice.assets.paint.Paint;
import org.ispar.practice.assets.shape.Mesh;
import org.ispar.practice.assets.shape.Solids;

/** Builds the {@link Exhibit}s. */
final class Exhibits {
    private static final int IMAGE = SurfaceFlags.IMAGE.value();
    private static final int CLIP_MAP = SurfaceFlags.CLIP_MAP.value();
    private static final int ADDS = SurfaceFlags.ALPHA.value() | SurfaceFlags.ADDITIVE.value();
    private static final float UNINITIALISED = Float.intBitsToFloat(0xCDCDCDCD);

    private final RecordSet records;
    private final List<StaticObject> objects = new ArrayList<>();
    private final Stamped red;
    private final Stamped green;
    private final Stamped white;
    private final Mesh blueWall;

    private Exhibits(RecordSet records) {
        this.records = records;
        red = Stamped.glowing(records, 0xFF0000, 0);
        green = Stamped.glowing(records, 0x00FF00, 0);
        white = Stamped.textured(records, IMAGE, OddImages.plain(records, 0xFFFFFFFF), 0);
        blueWall = Stamped.glowing(records, 0x0000FF, 0).panel(4, 4).at(0, 1, 0);
    }

    static void addTo(RecordSet records) {
        var exhibits = new Exhibits(records);
        exhibits.addMeshes();
        exhibits.addImages();
        var rooms = new BoxRooms(records, Exhibit.LAWN);
        var house = exhibits.addHouse(rooms);
        int count = rooms.write();
        Drafts.addLand(records, Exhibit.LAWN, 0, true);
        records.addCell(
                Exhibit.LAWN.cell(LandBlockInfo.CELL),
                id -> new LandBlockInfo(id, count, exhibits.objects, List.of(house)));
    }

    private void addMeshes() {
        // The card is modelled edge on to a viewer from the south.
        put(
                Exhibit.LEVELS_OF_DETAIL,
                90,
                Drafts.withLevels(
                        records,
                        Solids.block(Glow.YELLOW, 6, 6, 10),
                        new Drafts.Level(Solids.block(red, 6, 6, 10), 1, 12),
                        new Drafts.Level(green.panel(6, 10), 5, 45)));
        put(
                Exhibit.MARKER,
                0,
                Drafts.withLevels(
                        records, red.panel(3, 3), new Drafts.Level(red.panel(3, 3), 1, 0)));
        put(Exhibit.MARKER, blueWall);
        put(
                Exhibit.ZERO_NORMALS,
                0,
                records.add(
                        IdRange.GFX_OBJ,
                        id -> withoutNormals(new MeshRecords(white.panel(3, 3)).gfxObj(id))));
        put(Exhibit.STREET_LAMP, white.panel(3, 3).yawed(180));
        var post =
                Mesh.of(
                                Solids.block(Paint.IRON, 0.1, 0.1, 2.5),
                                Solids.ball(Glow.GREEN, 0.15).at(0, 0, 2.6))
                        .at(1.2, 1.5, 0);
        put(
                Exhibit.STREET_LAMP,
                0,
                new SetupDraft(records, post)
                        .light(new Vector3(1.2f, 1.5f, 2.6f), 0x00FF00, 6)
                        .add());
        put(Exhibit.PORTAL, 0, OddObjects.PORTAL);
        put(Exhibit.BIRD, 0, OddObjects.BIRD);
    }

    private void addImages() {
        put(
                Exhibit.DXT_CLIP_MAP,
                Mesh.of(picture(CLIP_MAP, OddImages.halfBlackDxt(records)), blueWall));
        var veil = Stamped.glowing(records, 0x00FF00, 0.1f).panel(4, 4).at(0, 0.5, 0);
        put(
                Exhibit.ADDITIVE_CLIP_MAP,
                Mesh.of(
                        picture(CLIP_MAP | ADDS, OddImages.plain(records, 0xF0FF0000)),
                        veil,
                        blueWall));
        put(Exhibit.PROGRESSIVE_JPEG, picture(IMAGE, OddImages.progressiveJpeg(records)));
        put(Exhibit.HIGH_RESOLUTION, picture(IMAGE, OddImages.highResolution(records)));
    }

    private LandBlockInfo.Building addHouse(BoxRooms rooms) {
        var at = Exhibit.HOUSE.place();
        put(Exhibit.HOUSE, Solids.block(green, 1, 1, 10).at(0, -2, 0));
        var room = rooms.add(at.x(), at.y(), 10, 10, Paint.BLUE);
        room.put(Drafts.add(records, Solids.block(red, 1, 1, 1)), 0, 3);
        return rooms.enclose(room);
    }

    private Mesh picture(int flags, DataId texture) {
        return Stamped.textured(records, flags, texture, 1).panel(3, 3);
    }

    private void put(Exhibit exhibit, Mesh mesh) {
        put(exhibit, 0, Drafts.add(records, mesh));
    }

    private void put(Exhibit exhibit, float heading, DataId model) {
        objects.add(
                new StaticObject(model, new Frame(exhibit.place(), Quaternion.ofHeading(heading))));
    }

    private static GfxObj withoutNormals(GfxObj mesh) {
        var vertices =
                mesh.vertexArray().vertices().entries().stream()
                        .map(entry ->
                                new Vertex(
                                        entry.getValue().origin(),
                                        Vector3.ZERO,
                                        entry.getValue().uvs()))
                        .toList();
        var drawing = Objects.requireNonNull(mesh.drawing());
        var fill =
                new Plane(new Vector3(UNINITIALISED, UNINITIALISED, UNINITIALISED), UNINITIALISED);
        var tree =
                DrawingNode.split(
                        fill,
                        null,
                        null,
                        Objects.requireNonNull(drawing.tree().bounds()),
                        List.of(0));
        return new GfxObj(
                mesh.id(),
                mesh.surfaces(),
                new VertexArray(HashTables.numbered(vertices)),
                null,
                mesh.sortCenter(),
                new GfxObj.Drawing(drawing.polygons(), tree),
                null);
    }
}
