package org.ispar.cli.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.ispar.cli.Invocation.ispar;
import static org.ispar.cli.export.MadeCapture.DYNAMIC;
import static org.ispar.cli.export.MadeCapture.FIXED;
import static org.ispar.cli.export.MadeCapture.appraisal;
import static org.ispar.cli.export.MadeCapture.at;
import static org.ispar.cli.export.MadeCapture.thing;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.LongAdder;
import java.util.stream.Stream;
import org.ispar.cli.Invocation;
import org.ispar.cli.export.content.ContentMerger;
import org.ispar.cli.export.format.ExportFile;
import org.ispar.cli.export.format.Selection;
import org.ispar.core.terms.IntProperty;
import org.ispar.core.wire.Table;
import org.ispar.fixtures.TestData;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExportFilesTest {
    private static final Path TOWN = TestData.projectRoot().resolve("samples/town.pcap");

    @TempDir Path folder;

    @Test
    void textIsNoFormulaAndNoControlCodeInASpreadsheet() throws IOException {
        var capture = named("=1+1", " @SUM(A1)", "-2", "a,\"b\"", "two\nlines\u001B[2J");

        assertThat(Exported.into(folder, capture).rows("weenies", "name"))
                .containsExactly("'=1+1", "' @SUM(A1)", "'-2", "a,\"b\"", "two\\nlines\\u001B[2J");
    }

    @Test
    void textStaysTextInEverySqlMode() throws IOException {
        var capture = named("Bob's", "a\\'); DROP TABLE weenie; */", "Æ\n");

        var export = Exported.into(folder, capture, "--format", "sql");

        assertThat(export.inserted("weenies.sql", "weenie_properties_string"))
                .containsExactly(
                        "1, 1, 'Bob''s'",
                        "2, 1, CONCAT('a', _utf8mb4 X'5C', '" + "''); DROP TABLE weenie; */')",
                        "3, 1, CONCAT('Æ', _utf8mb4 X'0A')");
        assertThat(export.text("weenies.sql")).doesNotContain("\\");
        assertThat(export.text("weenies.sql").lines().filter(line -> line.startsWith("--")))
                .noneMatch(line -> line.matches(".*[';*].*") && !line.contains("ispar export"));
    }

    @Test
    void whatTheDatabaseCannotHoldIsLeftOut() throws IOException {
        var capture =
                new MadeCapture()
                        .carry(DYNAMIC, thing(0, "Nothing"))
                        .create(FIXED, thing(1, "Odd").useRadius(Float.NaN), at(Float.NaN))
                        .event(
                                appraisal(FIXED)
                                        .ints(Table.of(8, Map.of(IntProperty.of(70_000), 1)))
                                        .build())
                        .save(folder.resolve("odd.pcapng"), "2017-01-10");

        var export = Exported.into(folder, capture, "--format", "sql");

        assertThat(export.text("weenies.sql"))
                .contains("'Odd'")
                .doesNotContain("Nothing", "NaN", "70000");
        assertThat(export.text("spawns.sql")).doesNotContain("INSERT");
    }

    @Test
    void sqlDeletesNothingUnasked() throws IOException {
        var capture =
                new MadeCapture()
                        .create(FIXED, thing(5, "Sign"), at(1))
                        .create(DYNAMIC, thing(5, "Sign"), at(2))
                        .save(folder.resolve("a.pcapng"), "2017-01-10");

        var plain = Exported.into(folder, capture, "--format", "sql");
        var deleting = Exported.into(folder, capture, "--format", "sql", "--delete-first");

        assertThat(plain.files().values()).noneMatch(text -> text.contains("DELETE"));
        assertThat(plain.inserted("spawns.sql", "landblock_instance"))
                .containsExactly(
                        "0x7A9B4001, 5, 0xA9B40001, 1, 2, 3, 0.6, 0, 0, 0.8, False, '2017-01-10 12:00:00'");
        assertThat(deleting.text("weenies.sql"))
                .contains(
                        "SELECT `class_Name` FROM `weenie` WHERE `class_Id` = 5",
                        "DELETE FROM `weenie` WHERE `class_Id` = 5;");
        assertThat(deleting.run().err()).contains("the scripts delete what the database has");
        assertThat(plain.text("weenies.sql")).contains("WHERE `class_Id` IN (5)", "'ROLLBACK'");
        assertThat(deleting.text("spawns.sql"))
                .contains("DELETE FROM `landblock_instance` WHERE `guid` = 0x7A9B4001;");
    }

    @Test
    void anExportOfNothingNeverReplacesAnEarlierOne() throws IOException {
        var capture =
                new MadeCapture()
                        .create(FIXED, thing(5, "Sign"), at(1))
                        .save(folder.resolve("a.pcapng"), "2017-01-10");
        var earlier = Exported.into(folder, capture);

        var run =
                Invocation.ispar(
                        "export", capture, "--out", earlier.folder(), "--force", "--class", 99);

        assertThat(run.exit()).isOne();
        assertThat(earlier.rows("weenies", "name")).containsExactly("Sign");
    }

    @Test
    void anArchiveInAFolderThatCannotBeUnpackedIsAFailure() throws IOException {
        var captures = Files.createDirectory(folder.resolve("captures"));
        new MadeCapture()
                .create(FIXED, thing(5, "Sign"), at(1))
                .save(captures.resolve("a.pcapng"), "2017-01-10");
        Files.write(captures.resolve("cut.7z"), HexFormat.of().parseHex("377abcaf271c00040102"));

        var run = Invocation.ispar("export", captures, "--out", folder.resolve("out"));

        assertThat(run.exit()).isOne();
        assertThat(run.err()).contains("cut.7z");
    }

    @Test
    void aFileInTheWayStopsTheWholeExportUnlessForced() throws IOException {
        var mine = Files.writeString(folder.resolve("vendors.csv"), "mine");

        var refused = ispar("export", TOWN, "--out", folder);

        assertThat(refused.exit()).isEqualTo(1);
        assertThat(refused.err()).contains("vendors.csv", "--force");
        assertThat(new Exported(folder, refused).files()).isEqualTo(Map.of("vendors.csv", "mine"));
        assertThat(ispar("export", TOWN, "--out", mine.resolve("below")).err())
                .contains("not a folder");
        assertThat(ispar("export", TOWN, "--out", folder, "--force").exit()).isZero();
        assertThat(mine).content().contains("Provisioner");
    }

    @Test
    void aFailedWriteLeavesTheEarlierExportWhole() throws IOException {
        var earlier = Files.writeString(folder.resolve("a.csv"), "earlier");
        var files =
                List.of(
                        new ExportFile("a.csv", (_, out) -> out.write("later")),
                        new ExportFile(
                                "b.csv",
                                (_, _) -> {
                                    throw new IOException("the disk is full");
                                }));
        var nothing = new Selection(new ContentMerger().finish(new LongAdder()), _ -> true);

        assertThatThrownBy(() -> new ExportFolder(folder, files, true).write(nothing))
                .hasMessageContaining("the disk is full");
        assertThat(earlier).hasContent("earlier");
        assertThat(folder.toFile().list()).containsExactly("a.csv");
    }

    @Test
    void aBadFileIsAFailureAndTheOthersAreStillExported() throws IOException {
        var page =
                Files.writeString(folder.resolve("page.pcapng"), "\n\r\r\n<html>Not found</html>");
        var out = folder.resolve("out");

        assertThat(ispar("export", page, "--out", out).exit()).isEqualTo(1);
        assertThat(out).doesNotExist();

        var run = ispar("export", page, TOWN, "--out", out);

        assertThat(run.exit()).isEqualTo(1);
        assertThat(run.err()).contains("page.pcapng: no frame can be read");
        assertThat(out.resolve("weenies.csv")).content().contains("Provisioner");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "--class=rat|is no class", "--landblock=A9B40001|is no landblock",
                        "--since=2017-02-30|is no date", "--regex=(|is no regular expression",
                "--since=2017-01-02 --before=2017-01-01|must be earlier",
                        "--delete-first|goes with --format sql", "--format=xml|--format",
                        "--jobs=0|from 1 up"
            })
    void aWrongFlagIsExplained(String flags, String words) {
        var run =
                ispar(
                        Stream.concat(
                                        Stream.of("export", TOWN, "--out", folder),
                                        Stream.of(flags.split(" ")))
                                .toArray());

        assertThat(run.exit()).isEqualTo(2);
        assertThat(run.err()).contains(words);
    }

    private Path named(String... names) throws IOException {
        var capture = new MadeCapture();
        for (int i = 0; i < names.length; i++) {
            capture.carry(DYNAMIC + i, thing(i + 1, names[i]));
        }
        return capture.save(folder.resolve("names.pcapng"), "2017-01-10");
    }
}
