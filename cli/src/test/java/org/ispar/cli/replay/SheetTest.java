package org.ispar.cli.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ispar.cli.Invocation.ispar;

import java.util.List;
import org.ispar.fixtures.RecordedSession;
import org.ispar.fixtures.TestData;
import org.junit.jupiter.api.Test;

/** The character's sheet in a replay's JSON. */
class SheetTest {
    @Test
    void aVeteranReplaysToTheServersOwnFigures() {
        var checkpoint = TestData.json(TestData.realContent("veteran-a.json")).at("/checkpoints/0");
        var figures = checkpoint.get("figures");

        var sheet =
                ispar(
                                "replay",
                                "--json",
                                "--until",
                                checkpoint.get("until").asString(),
                                TestData.realContent("veteran-a.pcapng"))
                        .jsonLines()
                        .getFirst()
                        .at("/sessions/0/world/sheet");

        for (var key :
                List.of(
                        "name",
                        "level",
                        "totalExperience",
                        "unspentExperience",
                        "luminance",
                        "pyreals",
                        "burden",
                        "attributes")) {
            assertThat(sheet.get(key)).as(key).isEqualTo(figures.get(key));
        }
        assertThat(sheet.get("burdenCapacity")).isEqualTo(figures.get("capacity"));
        assertThat(sheet.get("spells")).hasSize(figures.get("knownSpells").asInt());
        figures.get("vitals")
                .forEachEntry(
                        (vital, level) -> assertThat(sheet.get(vital)).as(vital).isEqualTo(level));
        assertThat(figures.get("skills")).hasSize(38);
        figures.get("skills")
                .forEachEntry((skill, level) -> {
                    for (var key : List.of("training", "base", "current")) {
                        assertThat(sheet.get("skills").get(skill).get(key))
                                .as("%s %s", skill, key)
                                .isEqualTo(level.get(key));
                    }
                });
    }

    @Test
    void thereIsASheetOnlyOnceTheCharacterIsDescribed() {
        var capture = RecordedSession.all().getFirst().capture();

        var before = ispar("replay", "--json", "--until", "0", capture).jsonLines().getFirst();
        var world =
                ispar("replay", "--json", capture).jsonLines().getFirst().at("/sessions/0/world");

        assertThat(before.findValues("sheet")).isEmpty();
        assertThat(world.at("/sheet/guid")).isEqualTo(world.get("player"));
        assertThat(world.at("/sheet/attributes/strength/base").asInt()).isPositive();
        assertThat(world.at("/sheet/spells").isArray()).isTrue();
        assertThat(world.at("/sheet/luminance").isNumber()).isTrue();
    }
}
