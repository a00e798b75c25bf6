package org.ispar.world.objects;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ispar.world.testing.Item.SWORD;
import static org.ispar.world.testing.Item.sword;
import static org.ispar.world.testing.Says.appraised;
import static org.ispar.world.testing.TestWorld.worldWith;

import org.ispar.core.identity.DataId;
import org.ispar.core.identity.WeenieClassId;
import org.ispar.core.terms.IntProperty;
import org.ispar.core.terms.ItemType;
import org.ispar.core.terms.Material;
import org.ispar.core.terms.ObjectFlags;
import org.ispar.protocol.message.object.WeenieDescriptionBuilder;
import org.ispar.world.objects.table.Descriptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DisplayNameTest {
    @ParameterizedTest
    @CsvSource({
        "Ken, 60, Gold Ken",
        "Salvage (40), 38, Ruby Salvage (40)",
        "Cap, 55, Reed Shark Hide Cap",
        "Bronze Sword, 58, Bronze Sword",
        "Fine Bronze Sword, 58, Bronze Fine Sword",
        "Golden Cup, 60, Gold Golden Cup",
        "Garnet, 35, Red Garnet",
        "Ken, 0, Ken",
        "Ken, 999, Ken"
    })
    void theMaterialComesFirstAndOnce(String name, int material, String shown) {
        var thing =
                Descriptions.standalone(
                        SWORD,
                        new WeenieDescriptionBuilder()
                                .wcid(new WeenieClassId(1))
                                .icon(DataId.NONE)
                                .itemType(ItemType.MISC)
                                .objectFlags(ObjectFlags.NONE)
                                .name(name)
                                .material(Material.of(material))
                                .build());

        assertThat(thing.displayName()).isEqualTo(shown);
        assertThat(thing.name()).isEqualTo(name);
    }

    @Test
    void aHookIsNotNamedForTheMaterialOfWhatHangsOnIt() {
        var hook =
                worldWith(sword(), appraised(SWORD, IntProperty.MATERIAL_TYPE, 60).build())
                        .object(SWORD);

        assertThat(hook.displayName()).isEqualTo(hook.name());
    }
}
