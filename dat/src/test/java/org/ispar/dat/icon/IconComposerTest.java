package org.ispar.dat.icon;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.ispar.dat.TestDats.DATS;
import static org.ispar.dat.TestDats.id;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.ispar.core.identity.DataId;
import org.ispar.core.terms.ItemType;
import org.ispar.core.terms.UiEffects;
import org.ispar.core.wire.Table;
import org.ispar.dat.TestDats;
import org.ispar.dat.image.Pixels;
import org.ispar.dat.image.Textures;
import org.ispar.dat.record.Records;
import org.ispar.dat.record.magic.SpellEntry;
import org.ispar.dat.record.magic.SpellEntryBuilder;
import org.ispar.dat.record.magic.SpellTable;
import org.ispar.dat.record.table.EnumIdMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class IconComposerTest {
    private static final DataId SWORD = id(0x06007619);
    private static final DataId FIRE_TILE = id(0x06001B2E);
    private static final int WHITE = 0xFFFFFFFF;

    private final IconComposer composer = new IconComposer(DATS);
    private final Textures textures = new Textures(DATS);

    static List<Map<String, String>> icons() {
        return TestDats.rows("icons/icons.tsv");
    }

    @ParameterizedTest
    @MethodSource("icons")
    void anIconIsItsPng(Map<String, String> row) throws IOException {
        var item =
                new ItemIcon(
                        ItemType.of(Integer.parseInt(row.get("item_type"))),
                        DataId.parse(row.get("icon")),
                        DataId.parse(row.get("underlay")),
                        DataId.parse(row.get("overlay")),
                        UiEffects.of(Integer.parseInt(row.get("effects"))));

        assertThat(
                        TestDats.difference(
                                composer.item(item), TestDats.png("icons/" + row.get("png"))))
                .isZero();
    }

    @Test
    void eachWhitePixelTakesTheEffectTilesPixelAtThatPlace() {
        var sword = textures.image(SWORD);
        var fire = textures.image(FIRE_TILE);
        var plain = composer.item(sword(UiEffects.NONE));

        var burning = composer.item(sword(UiEffects.FIRE));

        assertThat(burning)
                .isEqualTo(
                        Pixels.of(
                                32,
                                32,
                                (x, y) ->
                                        sword.at(x, y) == WHITE ? fire.at(x, y) : plain.at(x, y)));
        assertThat(outline(burning).distinct().count()).isGreaterThan(1);
    }

    @Test
    void effectsOfZeroTakeTheTintOffAgain() {
        var before = composer.item(sword(UiEffects.NONE));
        var burning = composer.item(sword(UiEffects.FIRE));

        var after = composer.item(sword(UiEffects.NONE));

        assertThat(after).isEqualTo(before).isNotEqualTo(burning);
        assertThat(outline(after)).isNotEmpty().containsOnly(0xFF000000);
    }

    @Test
    void aMissingUnderlayIsLeftOutButAMissingIconIsAnError() {
        var missing = id(0x0600FFFF);

        assertThat(
                        composer.item(
                                new ItemIcon(
                                        ItemType.MELEE_WEAPON,
                                        SWORD,
                                        missing,
                                        missing,
                                        UiEffects.NONE)))
                .isEqualTo(composer.item(sword(UiEffects.NONE)));
        assertThatThrownBy(() ->
                        composer.item(
                                new ItemIcon(
                                        ItemType.NONE,
                                        missing,
                                        DataId.NONE,
                                        DataId.NONE,
                                        UiEffects.NONE)))
                .hasMessageContaining("0x0600FFFF");
    }

    @Test
    void withoutItsMapsASpellShowsItsOwnImage() {
        var sword = textures.image(SWORD);

        assertThat(composer.spell(spell(0)))
                .isEqualTo(
                        Pixels.of(
                                32, 32, (x, y) -> sword.at(x, y) >>> 24 == 0 ? 0 : sword.at(x, y)));
    }

    /** The test files lack the spells' maps, so those of items stand in for them. */
    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aSpellHasTheBackingOfItsScarabAndTheMarksOfItsFlags(@TempDir Path folder)
            throws IOException {
        var backings = id(0x25000101);
        var marks = id(0x25000102);
        var master =
                new EnumIdMap(
                        id(0x25000000),
                        Table.of(1, Map.of(0x10000006, backings, 0x10000007, marks)),
                        Table.of(1, Map.of()),
                        Table.of(1, Map.of()),
                        Table.of(1, Map.of()));
        var spells =
                new IconComposer(TestDats.patched(folder, master.id(), Records.encode(master)));
        var sword = textures.image(SWORD);
        var backed = tile(backings, 2).under(sword);

        for (int flags : new int[] {0, SpellEntry.REVERSED}) {
            var tile = tile(marks, flags == 0 ? 2 : 1);
            assertThat(spells.spell(spell(flags)))
                    .isEqualTo(
                            Pixels.of(
                                    32,
                                    32,
                                    (x, y) ->
                                            backed.at(x, y) == WHITE
                                                    ? tile.at(x, y)
                                                    : backed.at(x, y)));
        }
        assertThat(spells.spell(spell(SpellEntry.SELF_TARGETED))).isEqualTo(tile(marks, 3));
        assertThat(spells.spell(spell(SpellEntry.SELF_TARGETED | SpellEntry.FELLOWSHIP)))
                .isEqualTo(tile(marks, 4));
    }

    private Pixels tile(DataId map, int key) {
        return textures.image(DATS.get(EnumIdMap.class, map).clientIds().find(key));
    }

    private static SpellEntry spell(int flags) {
        var any =
                DATS.get(SpellTable.class, SpellTable.ID).spells().entries().getFirst().getValue();
        return new SpellEntryBuilder(any).icon(SWORD).formula(List.of(2, 30)).flags(flags).build();
    }

    private static ItemIcon sword(UiEffects effects) {
        return new ItemIcon(ItemType.MELEE_WEAPON, SWORD, DataId.NONE, DataId.NONE, effects);
    }

    private IntStream outline(Pixels icon) {
        var sword = textures.image(SWORD).toArray();
        var pixels = icon.toArray();
        return IntStream.range(0, sword.length).filter(i -> sword[i] == WHITE).map(i -> pixels[i]);
    }
}
