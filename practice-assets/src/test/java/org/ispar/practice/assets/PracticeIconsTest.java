package org.ispar.practice.assets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ispar.practice.assets.BuiltDats.DATS;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.ispar.core.identity.DataId;
import org.ispar.core.terms.ItemType;
import org.ispar.core.terms.UiEffects;
import org.ispar.dat.icon.IconComposer;
import org.ispar.dat.icon.ItemIcon;
import org.ispar.dat.image.Pixels;
import org.ispar.dat.image.Png;
import org.ispar.dat.record.magic.SpellTable;
import org.ispar.practice.assets.catalogue.Dye;
import org.ispar.practice.assets.catalogue.Garment;
import org.ispar.practice.assets.catalogue.PracticeModel;
import org.ispar.practice.assets.catalogue.PracticeSpell;
import org.junit.jupiter.api.Test;

class PracticeIconsTest {
    private static final int COLUMNS = 13;
    private static final int ZOOM = 2;
    private static final int PITCH = IconComposer.SIZE + 2;
    private static final int GUTTER = 0xFF241F1C;

    private final IconComposer composer = new IconComposer(DATS);

    /** Also leaves the docs' contact sheet in {@code target/practice-icons.png}. */
    @Test
    void everyLookSpellDyeAndEffectHasAnOpaqueIconOfItsOwn() throws IOException {
        var icons = new ArrayList<Pixels>();
        for (var look : PracticeModel.values()) {
            icons.add(item(typeOf(look), look.icon(), UiEffects.NONE));
        }
        for (var spell : PracticeSpell.values()) {
            icons.add(
                    composer.spell(
                            DATS.get(SpellTable.class, SpellTable.ID).spells().find(spell.id())));
        }
        for (var dye : List.of(Dye.RED, Dye.GREEN, Dye.GOLD, Dye.LINEN, Dye.BLACK)) {
            icons.add(item(ItemType.CLOTHING, Garment.SHIRT.icon(dye), UiEffects.NONE));
        }
        for (var effect :
                List.of(
                        UiEffects.MAGICAL,
                        UiEffects.POISONED,
                        UiEffects.BOOST_HEALTH,
                        UiEffects.BOOST_STAMINA,
                        UiEffects.FIRE,
                        UiEffects.LIGHTNING,
                        UiEffects.FROST,
                        UiEffects.ACID)) {
            icons.add(item(ItemType.MELEE_WEAPON, PracticeModel.SWORD.icon(), effect));
        }
        icons.add(
                composer.item(
                        new ItemIcon(
                                ItemType.MELEE_WEAPON,
                                PracticeModel.SWORD.icon(),
                                PracticeModel.ICON_UNDERLAY,
                                DataId.NONE,
                                UiEffects.NONE)));
        icons.add(
                composer.item(
                        new ItemIcon(
                                ItemType.MELEE_WEAPON,
                                PracticeModel.SWORD.icon(),
                                DataId.NONE,
                                PracticeModel.ICON_OVERLAY,
                                UiEffects.NONE)));
        Files.write(
                Files.createDirectories(Path.of("target")).resolve("practice-icons.png"),
                Png.encode(sheet(icons)));

        assertThat(icons).doesNotHaveDuplicates().allMatch(Pixels::isOpaque);
    }

    private Pixels item(ItemType type, DataId icon, UiEffects effects) {
        return composer.item(new ItemIcon(type, icon, DataId.NONE, DataId.NONE, effects));
    }

    private static ItemType typeOf(PracticeModel look) {
        return switch (look) {
            case SWORD, DAGGER, AXE, MACE, BOW, ARROW -> ItemType.MELEE_WEAPON;
            case SHIELD, CUIRASS, HELMET, GAUNTLETS -> ItemType.ARMOR;
            case SHIRT, TROUSERS, BOOTS, ROBE -> ItemType.CLOTHING;
            case GEM, RING, AMULET -> ItemType.JEWELRY;
            case WAND, MANA_STONE, SCARAB, HERB, TAPER -> ItemType.CASTER;
            case APPLE, BREAD, CHEESE -> ItemType.FOOD;
            case PACK, POUCH, COINS, KEY -> ItemType.CONTAINER;
            default ->
                    look.kind() == PracticeModel.Kind.CREATURE ? ItemType.CREATURE : ItemType.MISC;
        };
    }

    private static Pixels sheet(List<Pixels> icons) {
        return Pixels.of(
                COLUMNS * PITCH * ZOOM,
                Math.ceilDiv(icons.size(), COLUMNS) * PITCH * ZOOM,
                (x, y) -> {
                    int index = y / ZOOM / PITCH * COLUMNS + x / ZOOM / PITCH;
                    int column = x / ZOOM % PITCH - 1;
                    int row = y / ZOOM % PITCH - 1;
                    boolean inside =
                            Math.min(column, row) >= 0 && Math.max(column, row) < IconComposer.SIZE;
                    return inside && index < icons.size()
                            ? icons.get(index).at(column, row)
                            : GUTTER;
                });
    }
}
