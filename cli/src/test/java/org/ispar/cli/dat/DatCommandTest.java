package org.ispar.cli.dat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ispar.cli.Invocation.ispar;
import static org.ispar.cli.Invocation.piping;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.ispar.fixtures.TestData;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DatCommandTest {
    private static final Path DATS = TestData.dat("");

    @TempDir Path out;

    @Test
    void listPrintsEveryRecord() {
        var expected =
                TestData.rows(TestData.dat("records.tsv")).stream()
                        .map(row -> String.join("\t", List.copyOf(row.values()).subList(0, 4)));

        assertThat(ispar("dat", "list", "--dats", DATS).out().lines())
                .containsExactlyElementsOf(expected.toList());
        assertThat(ispar("dat", "--dats", DATS, "list", "--file", "highres").out().lines())
                .hasSize(3);
    }

    @Test
    void showPrintsARecordOfEveryKindAsJson() {
        var rows = TestData.rows(TestData.dat("notes.tsv"));
        for (var file : List.of("portal", "cell", "highres", "local")) {
            var ids =
                    rows.stream()
                            .filter(row -> row.get("file").equals(file))
                            .map(row -> row.get("id"))
                            .toList();

            var run =
                    ispar(
                            Stream.concat(
                                            Stream.of(
                                                    "dat", "show", "--dats", DATS, "--file", file),
                                            ids.stream())
                                    .toArray());

            assertThat(run.err()).isEmpty();
            assertThat(run.jsonLines())
                    .extracting(line -> line.get("id").stringValue())
                    .isEqualTo(ids);
        }
        var info =
                ispar("dat", "show", "a9b4fffe", "--cell", "--dats", DATS).jsonLines().getFirst();
        assertThat(info.get("type").stringValue()).isEqualTo("LandBlockInfo");
        assertThat(info.at("/fields/buildings/0/model").stringValue()).isEqualTo("0x01000118");
    }

    @Test
    void extractGoesOnPastARecordThatIsDamagedOrMissing() {
        var run =
                ispar(
                        "dat",
                        "extract",
                        "0x06007613",
                        "0x0100FFFF",
                        "0x01000110",
                        "--dats",
                        TestData.dat("damaged/block-loop"),
                        "--out",
                        out.resolve("new folder"));

        assertThat(run.exit()).isEqualTo(1);
        assertThat(run.err())
                .contains("client_portal.dat: record 0x06007613", "no record 0x0100FFFF")
                .hasLineCount(2);
        assertThat(out.resolve("new folder/0x01000110.bin"))
                .hasDigest(
                        "SHA-256",
                        TestData.rows(TestData.dat("damaged/records.tsv"))
                                .getFirst()
                                .get("sha256"));
        assertThat(out.resolve("new folder/0x06007613.bin")).doesNotExist();
    }

    @Test
    void aFileWithOtherContentIsReplacedOnlyWithForce() throws IOException {
        var file = Files.writeString(out.resolve("0x01000110.bin"), "mine");

        assertThat(ispar("dat", "extract", "0x01000110", "--dats", DATS, "--out", out).err())
                .contains("--force");
        assertThat(file).hasContent("mine");
        assertThat(
                        ispar(
                                        "dat",
                                        "extract",
                                        "0x01000110",
                                        "--dats",
                                        DATS,
                                        "--out",
                                        out,
                                        "--force")
                                .exit())
                .isZero();
        assertThat(ispar("dat", "extract", "0x01000110", "--dats", DATS, "--out", out).exit())
                .isZero();
        assertThat(file).hasSize(1427);
    }

    @Test
    void imageAndIconWritePngs() throws IOException {
        ispar("dat", "image", "0x06007609", "0x06007612", "--dats", DATS, "--out", out);
        ispar(
                "dat",
                "icon",
                "--dats",
                DATS,
                "--item-type",
                "armor,4",
                "--icon",
                "0x0600761A",
                "--underlay",
                "0x0600761C",
                "--overlay",
                "0x0600761D",
                "--effects",
                "0x4",
                "--out",
                out.resolve("6.png"));

        assertThat(pixels(out.resolve("0x06007609.png")))
                .isEqualTo(pixels(TestData.dat("images/0x06007609.png")));
        assertThat(pixels(out.resolve("0x06007612.png")))
                .isEqualTo(pixels(TestData.dat("images/0x06007612.png")));
        assertThat(pixels(out.resolve("6.png"))).isEqualTo(pixels(TestData.dat("icons/6.png")));
    }

    @Test
    void heightAnswersEveryLineInItsPlace() {
        var run =
                piping(
                        "0x00000001 19.5 23.75\r\n\nnonsense\n0xFFFF0001 1 1\n0x00000001 200 1\n0x00000001 NaN 1\n2\t13.5\t33.875",
                        "dat",
                        "height",
                        "--dats",
                        DATS);

        assertThat(run.out().lines())
                .containsExactly("4.4375", "NaN", "NaN", "NaN", "NaN", "14.6146");
        assertThat(run.err())
                .contains(
                        "line 3: give CELL X Y",
                        "line 4: the cell file has no landblock 0xFFFF",
                        "line 5: 200 is outside");
        assertThat(run.exit()).isEqualTo(1);
    }

    @Test
    void practiceWritesFilesThatOpenButNeverOverAUsersOwn() throws IOException {
        var own =
                Files.writeString(
                        Files.createDirectory(out.resolve("game")).resolve("Client_Portal.dat"),
                        "mine");

        assertThat(ispar("dat", "practice", "--out", out.resolve("new")).exit()).isZero();
        assertThat(ispar("dat", "list", "--dats", out.resolve("new")).out())
                .contains("portal\t0x13000000\tRegion", "LandBlock");
        assertThat(ispar("dat", "practice", "--out", own.getParent()).err())
                .contains("Client_Portal.dat")
                .hasLineCount(1);
        assertThat(own).hasContent("mine");
    }

    @ParameterizedTest
    @CsvSource({
        "'show 0xA9B4FFFF', 1, Add --cell",
        "'show 0xZZ', 2, is not a data id",
        "'show 1 --cell --file portal', 2, contradict",
        "'icon', 2, either --icon or --spell",
        "'icon --spell 9999', 1, there is no spell 9999",
        "'icon --icon 0x06007619 --underlay 0x0600FFFF', 1, no RenderSurface 0x0600FFFF",
        "'icon --icon 0x06007619 --effects sparkly', 2, frost"
    })
    void aMistakeIsNamed(String words, int exit, String message) {
        var run =
                ispar(
                        Stream.concat(
                                        Stream.of(("dat " + words).split(" ")),
                                        Stream.of("--dats", DATS))
                                .toArray());

        assertThat(run.exit()).isEqualTo(exit);
        assertThat(run.err()).contains(message);
        assertThat(run.out()).isEmpty();
    }

    @Test
    void aFolderMustBeGivenAndWhole() {
        assertThat(ispar("dat").exit()).isEqualTo(2);
        assertThat(ispar("dat", "list").err()).contains("--dats", "ispar dat list --help");
        assertThat(ispar("dat", "list", "--dats", TestData.dat("damaged/cut-off")).err())
                .contains("shorter than its header claims")
                .hasLineCount(1);
        assertThat(ispar("dat", "list", "--dats", TestData.dat("damaged/tree-loop")).exit())
                .isEqualTo(1);
    }

    private static int[] pixels(Path png) throws IOException {
        var image = ImageIO.read(png.toFile());
        return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
    }
}
