package org.ispar.cli.dat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ispar.cli.Invocation.ispar;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.ispar.cli.Child;
import org.ispar.cli.Invocation;
import org.ispar.cli.Main;
import org.ispar.core.identity.CellId;
import org.ispar.core.identity.DataId;
import org.ispar.core.space.Frame;
import org.ispar.core.space.Vector3;
import org.ispar.core.value.Bytes;
import org.ispar.core.wire.Table;
import org.ispar.dat.container.FileKind;
import org.ispar.dat.record.DatRecord;
import org.ispar.dat.record.Records;
import org.ispar.dat.record.effect.Wave;
import org.ispar.dat.record.geometry.BspTag;
import org.ispar.dat.record.geometry.DrawingNode;
import org.ispar.dat.record.geometry.GfxObj;
import org.ispar.dat.record.geometry.Plane;
import org.ispar.dat.record.geometry.Polygon;
import org.ispar.dat.record.geometry.Sphere;
import org.ispar.dat.record.geometry.Vertex;
import org.ispar.dat.record.geometry.VertexArray;
import org.ispar.dat.record.interior.EnvCell;
import org.ispar.dat.record.interior.Environment;
import org.ispar.dat.record.land.LandBlockInfo;
import org.ispar.dat.record.texture.PaletteSet;
import org.ispar.dat.record.texture.PixelFormat;
import org.ispar.dat.record.texture.RenderSurface;
import org.ispar.dat.record.texture.SurfaceTexture;
import org.ispar.fixtures.TestData;
import org.ispar.practice.assets.container.DatWriter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@DisabledOnOs(value = OS.WINDOWS, disabledReason = "it won't delete a file that is still mapped")
class VerifyCommandTest {
    private static final Vector3 ZERO = new Vector3(0, 0, 0);

    @TempDir Path folder;
    private final Map<Integer, byte[]> portal = new HashMap<>();
    private final Map<Integer, byte[]> cells = new HashMap<>();

    @Test
    void filesThatOtherProgramsWroteHaveNoFinding() {
        var run = ispar("dat", "verify", "--json", "--dats", TestData.dat(""));

        assertThat(run.exit()).isZero();
        assertThat(run.jsonLines()).hasSize(4).allMatch(line -> line.has("records"));
        assertThat(run.jsonLines().stream().mapToInt(line -> line.get("records").asInt()).sum())
                .isEqualTo(TestData.rows(TestData.dat("records.tsv")).size());
    }

    @ParameterizedTest
    @CsvSource({
        "tree-loop, its tree has a loop",
        "block-loop, 0x06007613",
        "short-chain, 0x06007613",
        "absurd-size, 0x06007613",
        "offset-outside, 0x01000110",
        "corrupt-record, 0x01000110",
        "absurd-image, 0x06007607"
    })
    void theDamagedRecordIsNamedWithNoPath(String damage, String named) {
        var run = ispar("dat", "verify", "--dats", TestData.dat("damaged/" + damage));

        assertThat(run.exit()).isOne();
        assertThat(run.out().lines().filter(line -> line.startsWith("bad")))
                .singleElement()
                .asString()
                .contains(named);
        assertThat(run.out()).doesNotContain("damaged");
    }

    @Test
    void aFolderWithoutThePortalFileFails() throws IOException {
        Files.copy(TestData.dat("client_cell_1.dat"), folder.resolve("client_cell_1.dat"));

        var run = ispar("dat", "verify", "--dats", folder);

        assertThat(run.exit()).isOne();
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).contains("there is no client_portal.dat");
    }

    @Test
    void aRecordThatIsparMisreadsIsBad() throws IOException {
        var set = Records.encode(new PaletteSet(id(0x0F000001), List.of()));
        portal.put(0x0F000001, Arrays.copyOf(set, set.length + 4));
        portal.put(0x0F000002, set);
        add(0x0A000001, wave(0x0A000001, 2));

        var run = verify();

        assertThat(run.exit()).isOne();
        assertThat(findings(run))
                .containsExactly(
                        "bad 0x0A000001 bad sound",
                        "bad 0x0F000001 undecodable",
                        "bad 0x0F000002 wrong id");
    }

    @Test
    void whatRetailIsKnownToHoldIsNoFinding() throws IOException {
        add(0x01000001, triangle(0x01000001, List.of(), -1, 2));
        add(
                0x05000001,
                new SurfaceTexture(id(0x05000001), List.of(id(0x06000002), id(0x06000001))));
        add(0x06000001, image(0x06000001, 1));
        add(0x0A000001, wave(0x0A000001, 0x55));
        portal.put(0x40000000, new byte[] {1, 2, 3});

        var run = verify();

        assertThat(findings(run)).isEmpty();
        assertThat(run.jsonLines().getFirst().get("notDecoded").asInt()).isOne();
    }

    @Test
    void aReferenceToNothingIsOnlyAWarning() throws IOException {
        add(0x01000001, triangle(0x01000001, List.of(id(0x08000001)), 1, 7));
        add(0x0D000001, new Environment(id(0x0D000001), new Table<>(0, List.of())));
        addRoom(0x01010100, 0x0101, 0x0102);
        addRoom(0x01010101);
        cells.put(
                0x0101FFFE,
                Records.encode(new LandBlockInfo(new CellId(0x0101FFFE), 1, List.of(), List.of())));

        var run = verify();

        assertThat(run.exit()).isZero();
        assertThat(findings(run))
                .containsExactly(
                        "warning 0x01000001 missing Surface",
                        "warning 0x01000001 missing vertex",
                        "warning 0x01000001 missing material",
                        "warning 0x01010100 missing shape",
                        "warning 0x01010100 one-way portal",
                        "warning 0x01010100 missing room",
                        "warning 0x01010101 missing shape",
                        "warning 0x0101FFFE wrong count of rooms");
    }

    @Test
    void filesLargerThanTheHeapVerifyAndRepeatedWarningsAreCounted() throws Exception {
        for (int i = 0; i < 48; i++) {
            add(0x06000000 + i, image(0x06000000 + i, 512));
        }
        for (int i = 0; i < 5000; i++) {
            addRoom(0x01010100 + i);
        }
        write();

        try (var child = new Child(Main.class, 40, "dat", "verify", "--dats", folder.toString())) {
            assertThat(child.lineWith("in all")).contains("EnvCell, missing Environment: 5000");
            assertThat(child.awaitExit()).isZero();
        }
    }

    /** As in retail: normals of zero, no texture coordinates, and a plane that was never set. */
    private static GfxObj triangle(int id, List<DataId> surfaces, int surface, int lastCorner) {
        var vertex = new Vertex(ZERO, ZERO, List.of());
        var plane = new Plane(ZERO, Float.intBitsToFloat(0xCDCDCDCD));
        var tree =
                new DrawingNode(
                        new BspTag("BpIn"),
                        plane,
                        null,
                        null,
                        null,
                        new Sphere(ZERO, 1),
                        List.of(0),
                        null);
        var polygons = Table.of(0, Map.of(0, Polygon.bare(surface, List.of(0, 1, lastCorner))));
        return new GfxObj(
                id(id),
                surfaces,
                new VertexArray(Table.of(0, Map.of(0, vertex, 1, vertex, 2, vertex))),
                null,
                ZERO,
                new GfxObj.Drawing(polygons, tree),
                null);
    }

    private static RenderSurface image(int id, int side) {
        return new RenderSurface(
                id(id),
                0,
                side,
                side,
                PixelFormat.A8R8G8B8,
                Bytes.copyOf(new byte[side * side * 4]),
                null);
    }

    private static Wave wave(int id, int format) {
        return new Wave(
                id(id), Bytes.copyOf(Arrays.copyOf(new byte[] {(byte) format}, 18)), Bytes.EMPTY);
    }

    private void addRoom(int id, int... neighbours) {
        var portals =
                Arrays.stream(neighbours)
                        .mapToObj(cell -> new EnvCell.Portal(0, 0, cell, 0))
                        .toList();
        cells.put(
                id,
                Records.encode(
                        new EnvCell(
                                new CellId(id),
                                false,
                                List.of(),
                                id(0x0D000001),
                                0,
                                Frame.IDENTITY,
                                portals,
                                List.of(),
                                List.of())));
    }

    private void add(int id, DatRecord record) {
        portal.put(id, Records.encode(record));
    }

    private Invocation verify() throws IOException {
        write();
        return ispar("dat", "verify", "--json", "--dats", folder);
    }

    private void write() throws IOException {
        for (var kind : List.of(FileKind.PORTAL, FileKind.CELL)) {
            try (var writer = new DatWriter(folder.resolve(kind.fileName()), kind, 1)) {
                for (var record : (kind == FileKind.CELL ? cells : portal).entrySet()) {
                    writer.add(id(record.getKey()), record.getValue());
                }
                writer.finish(DataId.NONE);
            }
        }
    }

    private static List<String> findings(Invocation run) {
        return run.jsonLines().stream()
                .filter(line -> line.has("severity"))
                .map(line ->
                        String.join(
                                " ",
                                line.get("severity").asString(),
                                line.get("id").asString(),
                                line.get("rule").asString()))
                .toList();
    }

    private static DataId id(int value) {
        return new DataId(value);
    }
}
