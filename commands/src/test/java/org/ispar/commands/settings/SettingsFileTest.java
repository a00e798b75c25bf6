package org.ispar.commands.settings;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SettingsFileTest {
    @TempDir Path folder;
    private final List<String> warnings = new ArrayList<>();

    @Test
    void aFileOfSchemaOneOpensWholeEvenFromNotepad() throws IOException {
        Files.writeString(
                file(),
                "\uFEFF{\"schema\": 1,\r\n \"values\": {\"name\": \"Æthel\", \"count\": 3}}");

        assertThat(open().all()).isEqualTo(Map.of("name", "Æthel", "count", "3"));
        assertThat(warnings).isEmpty();
    }

    @Test
    void twoUsersOfOneFileKeepEachOthersChanges() {
        var first = open();
        var second = open();

        first.update(values -> values.put("a", "line\nbreak"));
        second.update(values -> values.put("b", "2"));

        assertThat(open().all()).isEqualTo(Map.of("a", "line\nbreak", "b", "2"));
        assertThat(folder.toFile().list())
                .containsExactlyInAnyOrder("settings.json", FolderLock.FILE_NAME);
    }

    @Test
    void aThreadThatWasInterruptedStillSaves() {
        Thread.currentThread().interrupt();
        open().update(values -> values.put("last", "words"));

        assertThat(Thread.interrupted()).isTrue();
        assertThat(open().get("last")).contains("words");
    }

    @Test
    void withNoFolderToSaveInChangesLastForTheSession() throws IOException {
        var settings =
                new SettingsFile(Files.createFile(file()).resolve("inside.json"), warnings::add);

        settings.update(values -> values.put("a", "1"));
        settings.update(values -> values.put("b", "2"));

        assertThat(settings.all()).containsOnlyKeys("a", "b");
        assertThat(warnings).singleElement().asString().contains("won't be saved");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "{\"schema\": 1, \"values\": {\"a\": ",
                "[]",
                "{\"values\": {}}",
                "{\"schema\": 1, \"values\": {\"a\": []}}"
            })
    void aDamagedFileIsKeptAside(String damaged) throws IOException {
        Files.writeString(file(), damaged);

        open().update(values -> values.put("fresh", "yes"));

        assertThat(folder.resolve("settings.json.damaged")).hasContent(damaged);
        assertThat(open().all()).isEqualTo(Map.of("fresh", "yes"));
        assertThat(warnings).singleElement().asString().contains("is damaged");
    }

    @Test
    void aFileFromANewerIsparIsLeftAsItIs() throws IOException {
        var newer = "{\"schema\": 2, \"values\": [1]}";
        Files.writeString(file(), newer);
        var settings = open();

        settings.update(values -> values.put("for now", "yes"));

        assertThat(settings.get("for now")).contains("yes");
        assertThat(file()).hasContent(newer);
        assertThat(warnings).singleElement().asString().contains("newer Ispar");
    }

    @ParameterizedTest
    @ValueSource(strings = {"..", ".", "", "../../x", "a\\b:c*", "/root"})
    void aNameFromAServerStaysInsideItsFolder(String name) {
        assertThat(folder.resolve(SettingsFile.fileName(name)).normalize()).hasParentRaw(folder);
    }

    private Path file() {
        return folder.resolve("settings.json");
    }

    private SettingsFile open() {
        return new SettingsFile(file(), warnings::add);
    }
}
