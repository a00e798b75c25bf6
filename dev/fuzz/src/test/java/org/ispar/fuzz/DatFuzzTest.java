package org.ispar.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.foreign.Arena;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.stream.Stream;
import org.ispar.commands.json.JsonFields;
import org.ispar.commands.json.JsonLines;
import org.ispar.core.identity.DataId;
import org.ispar.core.wire.WireException;
import org.ispar.core.wire.WireReader;
import org.ispar.dat.Dats;
import org.ispar.dat.container.DatException;
import org.ispar.dat.container.DatFile;
import org.ispar.dat.container.FileKind;
import org.ispar.dat.image.ImageDecoding;
import org.ispar.dat.record.DatRecord;
import org.ispar.dat.record.RecordType;
import org.ispar.dat.record.Records;
import org.ispar.dat.record.texture.Palette;
import org.ispar.dat.record.texture.RenderSurface;
import org.ispar.fixtures.TestData;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * An input's first byte says what the rest is: a whole file of some kind, or a record of some type.
 */
class DatFuzzTest {
    /** A JPEG may hold 512 pixels a byte, and each is copied a few times. */
    private static final Allowance ALLOWANCE = new Allowance(2 << 20, 8 << 10);

    private static final List<FileKind> KINDS = List.of(FileKind.values());
    private static final List<RecordType> TYPES = List.of(RecordType.values());
    private static final int FIRST_TYPE = KINDS.size();
    private static final int SEEDS_A_TYPE = 4;
    private static final int LARGEST_RECORD_SEED = 16_000;
    private static final Dats DATS = Dats.open(TestData.dat(""));
    private static final Palette PALETTE = DATS.get(Palette.class, new DataId(0x04000101));

    @TempDir static Path scratch;

    static Stream<byte[]> seeds() throws IOException {
        var seeds = new ArrayList<byte[]>();
        seeds.add(file(FileKind.PORTAL, "damaged/compressed/"));
        seeds.add(file(FileKind.CELL, "damaged/intact/"));
        seeds.add(file(FileKind.LANGUAGE, ""));
        var counts = new EnumMap<RecordType, Integer>(RecordType.class);
        for (var file : DATS.files()) {
            file.forEach(entry -> {
                var type = RecordType.of(file.kind(), entry.id());
                // Images come in a dozen formats, so all of them are seeds.
                if (type.hasLayout()
                        && entry.size() <= LARGEST_RECORD_SEED
                        && (type == RecordType.RENDER_SURFACE
                                || counts.merge(type, 1, Integer::sum) <= SEEDS_A_TYPE)) {
                    seeds.add(tagged(FIRST_TYPE + TYPES.indexOf(type), file.read(entry)));
                }
            });
        }
        return seeds.stream();
    }

    @MethodSource("seeds")
    @FuzzTest
    void anyFileOrRecordIsReadOrIsRefused(byte[] input) throws Throwable {
        if (input.length == 0) {
            return;
        }
        int tag = Byte.toUnsignedInt(input[0]) % (FIRST_TYPE + TYPES.size());
        var bytes = Arrays.copyOfRange(input, 1, input.length);
        ALLOWANCE.check(
                input.length,
                () -> {
                    if (tag < FIRST_TYPE) {
                        readFile(KINDS.get(tag), bytes);
                    } else {
                        readRecord(TYPES.get(tag - FIRST_TYPE), bytes);
                    }
                });
    }

    private static void readFile(FileKind kind, byte[] bytes) throws IOException {
        var path = Files.write(scratch.resolve(kind.fileName()), bytes);
        try (var arena = Arena.ofConfined()) {
            var file = DatFile.open(path, kind, arena);
            file.forEach(entry -> {
                try {
                    file.find(entry.id());
                    assertThat(file.read(entry).length).isEqualTo(file.sizeOf(entry));
                } catch (DatException refusal) {
                    assertThat(refusal.getMessage()).contains(kind.fileName());
                }
            });
        } catch (DatException refusal) {
            assertThat(refusal.getMessage()).contains(kind.fileName());
        }
    }

    private static void readRecord(RecordType type, byte[] bytes) {
        DatRecord record;
        try {
            record = Records.read(type, new WireReader(bytes));
        } catch (WireException _) {
            return;
        }
        new JsonLines(OutputStream.nullOutputStream())
                .line(json -> Records.describe(new JsonFields(json).name("fields"), record));
        if (record instanceof RenderSurface image) {
            ImageDecoding.hasPixels(image, PALETTE);
        }
    }

    private static byte[] file(FileKind kind, String folder) throws IOException {
        return tagged(
                KINDS.indexOf(kind), Files.readAllBytes(TestData.dat(folder + kind.fileName())));
    }

    private static byte[] tagged(int tag, byte[] bytes) {
        return ByteBuffer.allocate(1 + bytes.length).put((byte) tag).put(bytes).array();
    }
}
