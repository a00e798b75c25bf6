package org.ispar.dat;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javax.imageio.ImageIO;
import org.ispar.core.identity.DataId;
import org.ispar.dat.container.FileKind;
import org.ispar.dat.image.Pixels;
import org.ispar.fixtures.TestData;

/**
 * The test DATs, which two community libraries wrote and confirmed, and what tests share about
 * them.
 */
public final class TestDats {
    public static final Dats DATS = Dats.open(TestData.dat(""));
    public static final DataId FIGURE = id(0x02000101);

    private TestDats() {}

    public static DataId id(int value) {
        return new DataId(value);
    }

    public static List<Map<String, String>> rows(String table) {
        return TestData.rows(TestData.dat(table));
    }

    public static float number(Map<String, String> row, String column) {
        return Float.parseFloat(row.get(column));
    }

    public static FileKind file(String label) {
        return Arrays.stream(FileKind.values())
                .filter(kind -> kind.toString().equals(label))
                .findFirst()
                .orElseThrow();
    }

    public static byte[] extract(Dats dats, FileKind kind, DataId id) {
        var file = dats.require(kind);
        return file.read(Objects.requireNonNull(file.find(id), id::toString));
    }

    public static String sha256(byte[] bytes) {
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(bytes));
        } catch (NoSuchAlgorithmException e) {
            throw new AssertionError(e);
        }
    }

    public static Pixels png(String name) throws IOException {
        var image = ImageIO.read(TestData.dat(name).toFile());
        return Pixels.of(image.getWidth(), image.getHeight(), image::getRGB);
    }

    /** The most that any channel of any pixel differs by. */
    public static int difference(Pixels actual, Pixels expected) {
        assertThat(actual).hasToString(expected.toString());
        var ours = actual.toArray();
        var theirs = expected.toArray();
        int most = 0;
        for (int i = 0; i < ours.length; i++) {
            for (int shift = 0; shift < 32; shift += 8) {
                most =
                        Math.max(
                                most,
                                Math.abs((ours[i] >> shift & 0xFF) - (theirs[i] >> shift & 0xFF)));
            }
        }
        return most;
    }

    /**
     * The test portal and cell files alone, copied to a folder, with the first bytes of one record
     * replaced.
     */
    public static Dats patched(Path folder, DataId id, byte[] start) throws IOException {
        var portal = DATS.require(FileKind.PORTAL);
        var bytes = Files.readAllBytes(portal.path());
        System.arraycopy(start, 0, bytes, (int) portal.find(id).offset() + 4, start.length);
        Files.write(folder.resolve(FileKind.PORTAL.fileName()), bytes);
        Files.copy(DATS.require(FileKind.CELL).path(), folder.resolve(FileKind.CELL.fileName()));
        return Dats.open(folder);
    }

    /** The heap that some work allocates on this thread. */
    public static long allocatedBy(Runnable work) {
        try {
            // By reflection, since the module has no need to read jdk.management.
            var threads =
                    Class.forName("java.lang.management.ManagementFactory")
                            .getMethod("getThreadMXBean")
                            .invoke(null);
            var allocated =
                    Class.forName("com.sun.management.ThreadMXBean")
                            .getMethod("getCurrentThreadAllocatedBytes");
            long before = (long) allocated.invoke(threads);
            work.run();
            return (long) allocated.invoke(threads) - before;
        } catch (ReflectiveOperationException e) {
            throw new AssertionError(e);
        }
    }
}
