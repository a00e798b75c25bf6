package org.ispar.practice.worldfile;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.ispar.core.identity.WeenieClassId;
import org.ispar.core.mapping.ContentId;
import org.ispar.core.mapping.ServerEntryId;
import org.ispar.practice.assets.catalogue.Door;
import org.ispar.practice.assets.catalogue.Dungeon;
import org.ispar.practice.assets.catalogue.House;
import org.ispar.practice.assets.catalogue.Outpost;
import org.ispar.practice.assets.catalogue.Village;
import org.ispar.practice.content.Kind;
import org.ispar.practice.content.SpawnPoint;
import org.ispar.practice.content.WorldDefinition;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WorldFileTest {
    private static final String RAT = "3f2a0000-0000-4000-8000-0000000000c9";
    private static final String SMALL =
            """
            schema = 1
            [start]
            landblock = "0xA9B4"
            at = [96, 80]
            [[areas]]
            landblock = "0xA9B4"
            placements = [
              { template = "%1$s", at = [90, 70], roam = 3 },
            ]
            [templates.%1$s]
            name = "Ærat"
            kind = "monster"
            look = "rat"
            [entries]
            "weenie:7" = "%1$s"
            "creature:7" = "%1$s"
            """
                    .formatted(RAT);

    private static WorldDefinition parse(String text) throws WorldFileException {
        return WorldFile.parse("w.toml", text.getBytes(UTF_8));
    }

    private static List<String> mistakes(String text) {
        return catchThrowableOfType(WorldFileException.class, () -> parse(text)).lines();
    }

    @Test
    void aTemplatesClassIdComesFromTheEntriesAndAPlacementStandsOnTheGround()
            throws WorldFileException {
        var world = parse(SMALL);

        assertThat(world.template(new ContentId(RAT)).classId()).isEqualTo(new WeenieClassId(7));
        assertThat(world.entries().entriesOf(new ContentId(RAT)))
                .containsExactly(new ServerEntryId("weenie", 7), new ServerEntryId("creature", 7));
        assertThat(world.placements())
                .containsExactly(new SpawnPoint(new ContentId(RAT), Village.at(90, 70, 0), 3));
    }

    @Test
    void aByteOrderMarkCrlfUpperCaseIdsAndUtf16ChangeNothing() throws WorldFileException {
        var windows =
                "\uFEFF"
                        + SMALL.replaceFirst(RAT, RAT.toUpperCase(Locale.ROOT))
                                .replace("\n", "\r\n");

        for (var charset : List.of(UTF_8, StandardCharsets.UTF_16LE, StandardCharsets.UTF_16BE)) {
            assertThat(WorldFile.parse("w.toml", windows.getBytes(charset)))
                    .usingRecursiveComparison()
                    .isEqualTo(parse(SMALL));
        }
    }

    @Test
    void oneRunListsEveryMistakeWithItsLine() {
        var missing = RAT.replace("c9", "ff");
        var text =
                SMALL.replace("{ template = \"" + RAT, "{ template = \"" + missing)
                                .replace("look = \"rat\"", "look = \"rat\"\nhelth = 5\ndamage = -1")
                        + """
                        "weenie:0" = "%1$s"
                        "WEENIE:7" = "%1$s"
                        [templates.not-an-id]
                        name = "Ghost"
                        look = "rat"
                        [templates.%2$s]
                        name = "Twin"
                        kind = "item"
                        look = "gem"
                        value = "high"
                        """
                                .formatted(RAT, RAT.toUpperCase(Locale.ROOT));

        assertThat(mistakes(text))
                .containsExactly(
                        "w.toml:8: a placement names template "
                                + missing
                                + ", which is not defined",
                        "w.toml:14: 'helth' means nothing in template " + RAT,
                        "w.toml:15: 'damage' is -1, but must be from 0 to 10000",
                        "w.toml:19: 'weenie:0' is not a server entry: entries are numbered from 1",
                        "w.toml:20: entry weenie:7 is already mapped at line 17",
                        "w.toml:21: 'not-an-id' is not a content id: give hex digits in groups of 8-4-4-4-12",
                        "w.toml:21: template not-an-id has no 'kind'",
                        "w.toml:24: template " + RAT + " is already defined at line 10",
                        "w.toml:28: 'value' must be a whole number");
    }

    @Test
    void aTemplatePastedTwiceIsOneMistake() {
        var again = "[templates." + RAT + "]\nname = \"Rat\"\nkind = \"monster\"\n";

        assertThat(mistakes(SMALL + again))
                .singleElement()
                .asString()
                .startsWith("w.toml:17: ")
                .contains("previously defined");
    }

    @Test
    void aCoordinateThatIsNoNumberIsNamed() {
        assertThat(mistakes(SMALL.replace("[96, 80]", "[nan, 80]")))
                .singleElement()
                .asString()
                .endsWith("NaN is not a number from -2000 to 2000");
    }

    @Test
    void aSyntaxErrorDoesNotHideTheOtherMistakes() {
        assertThat(
                        mistakes(
                                SMALL.replace("at = [96, 80]", "at = [96, 80]\nheading = = 3")
                                        .replace("\"rat\"", "\"dragon\"")))
                .anyMatch(line -> line.startsWith("w.toml:5: "))
                .anyMatch(line ->
                        line.startsWith(
                                "w.toml:14: 'dragon' is not a look: choose from human, rat"));
    }

    @Test
    void aNewerSchemaIsTheOnlyThingSaidAboutItsFile() {
        assertThat(mistakes("schema = 2\nweather = true"))
                .containsExactly(
                        "w.toml:1: schema 2 is newer than this Ispar, which reads schema 1: update Ispar");
    }

    @Test
    void textInAnotherEncodingIsRefusedAtItsLine() {
        assertThatThrownBy(() ->
                        WorldFile.parse("w.toml", SMALL.getBytes(StandardCharsets.ISO_8859_1)))
                .hasMessage("w.toml:11: this is not UTF-8 text: save the file as UTF-8");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "[90, 70]|[200, 70]|outdoors, x and y",
                "[90, 70]|[nan, 70]|must be [x, y]",
                "roam = 3|room = \"0x0100\"|[x, y, z]",
                "weenie:7|item:7|has no class id",
                "monster|vendor|kind coins",
                "monster|portal|has no 'destination'",
                "0xA9B4|0xFFFF|off the map"
            })
    void eachKindOfMistakeIsNamed(String sound, String wrong, String cause) {
        assertThat(mistakes(SMALL.replace(sound, wrong))).anyMatch(line -> line.contains(cause));
    }

    @Test
    void aDamagedFileGivesAWorldOrMistakesAndNothingElse() {
        var random = new SplittableRandom(4);
        int refused = 0;
        for (int i = 0; i < 400; i++) {
            var text = new StringBuilder(SMALL);
            int at = random.nextInt(text.length());
            text.replace(
                    at,
                    at + random.nextInt(12),
                    List.of("", "[", "]", "\"", "=", "{", "\n", ".", "9e99", "\\")
                            .get(random.nextInt(10)));
            try {
                parse(text.toString());
            } catch (WorldFileException e) {
                assertThat(e.mistakes()).isNotEmpty().allMatch(mistake -> mistake.line() >= 1);
                refused++;
            }
        }
        assertThat(refused).isGreaterThan(300);
    }

    @Test
    void theBuiltInWorldAgreesWithTheMapThatTheDatsAreBuiltFrom() {
        var world = WorldFile.builtIn();
        var doors =
                Stream.concat(
                                Stream.concat(Village.HOUSES.stream(), Outpost.HOUSES.stream())
                                        .map(House::door),
                                Dungeon.DOORS.stream())
                        .map(Door::position)
                        .toList();
        var placed =
                world.placements().stream()
                        .filter(spot -> world.template(spot.template()).kind() == Kind.DOOR)
                        .map(SpawnPoint::position)
                        .toList();

        assertThat(placed)
                .hasSameSizeAs(doors)
                .allMatch(at ->
                        doors.stream()
                                .anyMatch(door ->
                                        door.cell().equals(at.cell())
                                                && door.distanceTo(at) < 0.01
                                                && Math.abs(door.heading() - at.heading()) < 0.1));
        assertThat(world.start().position()).isEqualTo(Village.START);
        for (var spot : world.placements()) {
            var at = spot.position().origin();
            float clear = spot.roam();
            Dungeon.ROOMS.stream()
                    .filter(room -> room.cell().equals(spot.position().cell()))
                    .forEach(room ->
                            assertThat(
                                            room.covers(at.x() - clear, at.y() - clear)
                                                    && room.covers(at.x() + clear, at.y() + clear)
                                                    && room.floorAt(at.y()) == at.z())
                                    .as("%s stays in its room", spot)
                                    .isTrue());
        }
    }
}
