package org.ispar.world.testing;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.identity.SpellId;
import org.ispar.core.terms.Coverage;
import org.ispar.core.terms.EquipMask;
import org.ispar.core.terms.IntProperty;
import org.ispar.core.terms.Skill;
import org.ispar.core.terms.StringProperty;
import org.ispar.core.terms.Training;
import org.ispar.core.wire.Table;
import org.ispar.core.wire.terms.SlotKind;
import org.ispar.protocol.message.inventory.ContentEntry;
import org.ispar.protocol.message.magic.EnchantmentData;
import org.ispar.protocol.message.magic.EnchantmentRegistryBuilder;
import org.ispar.protocol.message.player.AttributeSetBuilder;
import org.ispar.protocol.message.player.OptionSwitches;
import org.ispar.protocol.message.player.PlayerDescription;
import org.ispar.protocol.message.player.PlayerOptionsBuilder;
import org.ispar.protocol.message.player.PropertyTablesBuilder;
import org.ispar.protocol.message.player.QualitiesBuilder;
import org.ispar.protocol.message.player.Shortcut;
import org.ispar.protocol.message.property.AttributeState;
import org.ispar.protocol.message.property.SkillState;
import org.ispar.protocol.message.property.VitalState;

/** A PlayerDescription. Every attribute is 100, so health is 50, and stamina and mana are 100. */
public final class Hero {
    private final List<ContentEntry> contents = new ArrayList<>();
    private final List<PlayerDescription.Equipped> equipment = new ArrayList<>();
    private final List<Shortcut> shortcuts = new ArrayList<>();
    private final List<EnchantmentData> enchantments = new ArrayList<>();
    private final Map<IntProperty, Integer> ints = new LinkedHashMap<>();
    private final Map<Skill, SkillState> skills = new LinkedHashMap<>();

    public static Hero hero() {
        return new Hero()
                .with(IntProperty.LEVEL, 7)
                .skilled(Skill.RUN, Training.UNTRAINED, 0)
                .skilled(Skill.JUMP, Training.UNTRAINED, 0);
    }

    public Hero carrying(ObjectGuid guid, SlotKind kind) {
        contents.add(new ContentEntry(guid, kind));
        return this;
    }

    public Hero wielding(ObjectGuid guid, EquipMask location) {
        equipment.add(new PlayerDescription.Equipped(guid, location, Coverage.of(0)));
        return this;
    }

    public Hero shortcut(int slot, ObjectGuid guid) {
        shortcuts.add(new Shortcut(slot, guid));
        return this;
    }

    public Hero with(IntProperty key, int value) {
        ints.put(key, value);
        return this;
    }

    public Hero skilled(Skill skill, Training training, int ranks) {
        skills.put(skill, new SkillState(ranks, training, 0, 0));
        return this;
    }

    public Hero under(EnchantmentData enchantment) {
        enchantments.add(enchantment);
        return this;
    }

    public PlayerDescription describe() {
        var hundred = new AttributeState(10, 90, 500);
        var attributes =
                new AttributeSetBuilder()
                        .strength(hundred)
                        .endurance(hundred)
                        .quickness(hundred)
                        .coordination(hundred)
                        .focus(hundred)
                        .self(hundred)
                        .health(new VitalState(0, 0, 0, 40))
                        .stamina(new VitalState(0, 0, 0, 100))
                        .mana(new VitalState(0, 0, 0, 100));
        var qualities =
                new QualitiesBuilder()
                        .attributes(attributes.build())
                        .skills(Table.of(32, skills))
                        .spellbook(Table.of(64, Map.of(new SpellId(2), 2f)))
                        .enchantments(
                                new EnchantmentRegistryBuilder().adding(enchantments).build());
        var properties =
                new PropertyTablesBuilder()
                        .ints(Table.of(64, ints))
                        .strings(Table.of(32, Map.of(StringProperty.NAME, "Brenna")));
        var options =
                new PlayerOptionsBuilder()
                        .options(OptionSwitches.DEFAULT.first())
                        .shortcuts(shortcuts)
                        .spellBars(Collections.nCopies(8, List.of()));
        return new PlayerDescription(
                properties.build(), qualities.build(), options.build(), contents, equipment);
    }
}
