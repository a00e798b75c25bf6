package org.ispar.commands.line;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.ispar.commands.builtin.BuiltIns;
import org.ispar.commands.line.Things.Fit;
import org.ispar.core.identity.DataId;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.identity.WeenieClassId;
import org.ispar.core.terms.ItemType;
import org.ispar.core.terms.Material;
import org.ispar.core.terms.ObjectFlags;
import org.ispar.protocol.message.object.WeenieDescriptionBuilder;
import org.ispar.testkit.PracticeWorld;
import org.ispar.world.objects.ClientObject;
import org.ispar.world.objects.table.Descriptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A thing answers to its name with and without its material. */
class MaterialNamesTest {
    private final ClientObject goldKen = thing(1, "Ken", Material.GOLD);
    private final ClientObject ironKen = thing(2, "Ken", Material.IRON);

    @ParameterizedTest
    @CsvSource({
        "black opal long ken, WHOLE_NAME",
        "long ken, WHOLE_NAME",
        "opal long, WHOLE_WORD",
        "ken, WHOLE_WORD",
        "black opal, MATERIAL",
        "opal, MATERIAL",
        "opa, PART",
        "gold ken, NONE"
    })
    void theBetterFitOfTheTwoCounts(String typed, Fit fit) {
        assertThat(Fit.of(thing(3, "Long Ken", Material.BLACK_OPAL), typed)).isEqualTo(fit);
    }

    @Test
    void twoOfOneNameAreListedWithTheirMaterials() {
        assertThatThrownBy(() -> StrictLookup.choose(List.of(goldKen, ironKen), "ken"))
                .hasMessageContainingAll("Gold Ken  0x", "Iron Ken  0x");
        assertThat(List.of(goldKen, ironKen))
                .filteredOn(Things.called("iron ken"))
                .containsExactly(ironKen);
    }

    @Test
    void aMaterialAloneNeverLosesAThing() {
        var pea = thing(3, "Gold Pea", Material.NONE);

        assertThatThrownBy(() -> StrictLookup.choose(List.of(goldKen), "gold"))
                .hasMessageContaining("only a material");
        assertThat(StrictLookup.choose(List.of(goldKen, pea), "gold")).isEqualTo(pea);
    }

    @Test
    void commandsTakeAndOfferTheShownName() {
        try (var world = PracticeWorld.start()) {
            var bot = world.connect();
            var console = new Interpreter(bot, BuiltIns.topics());
            var garnet = world.give(bot, "Garnet", 1);

            assertThat(Completion.of(console, "drop red g").candidates())
                    .containsExactly("Red Garnet");
            assertThat(console.run("salvage red")).isInstanceOf(Outcome.Failed.class);
            assertThat(console.run("salvage red garnet")).isInstanceOf(Outcome.Done.class);
            assertThat(world.object(garnet)).isEmpty();
        }
    }

    private static ClientObject thing(int number, String name, Material material) {
        return Descriptions.standalone(
                new ObjectGuid(0x80000000 + number),
                new WeenieDescriptionBuilder()
                        .name(name)
                        .material(material)
                        .wcid(new WeenieClassId(1))
                        .icon(DataId.NONE)
                        .itemType(ItemType.MISC)
                        .objectFlags(ObjectFlags.NONE)
                        .build());
    }
}
