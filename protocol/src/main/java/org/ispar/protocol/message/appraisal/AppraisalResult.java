package org.ispar.protocol.message.appraisal;

import java.util.List;
import org.ispar.core.identity.DataId;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.BoolProperty;
import org.ispar.core.terms.DataIdProperty;
import org.ispar.core.terms.FloatProperty;
import org.ispar.core.terms.IntProperty;
import org.ispar.core.terms.LongProperty;
import org.ispar.core.terms.StringProperty;
import org.ispar.core.wire.Table;
import org.ispar.core.wire.layout.Count;
import org.ispar.core.wire.layout.IfSet;
import org.ispar.core.wire.layout.Opcode;
import org.ispar.core.wire.layout.Prefix;
import org.ispar.core.wire.layout.U16;
import org.ispar.core.wire.layout.U32;
import org.ispar.core.wire.layout.Wire;
import org.ispar.protocol.message.GameEvent;
import org.ispar.protocol.message.magic.LayeredSpell;
import org.jspecify.annotations.Nullable;

/**
 * What an appraisal found. One that failed may still tell a little. Among the spells, a layer of
 * 0x8000 marks an enchantment that is on the object.
 */
@Opcode(value = 0x00C9, ace = "IdentifyObjectResponse")
@Wire(builder = true)
public record AppraisalResult(
        ObjectGuid guid,
        @U32 int flags,
        boolean success,
        @IfSet(0x1) @Nullable @Count(Prefix.HASH_16) Table<IntProperty, Integer> ints,
        @IfSet(0x2000) @Nullable @Count(Prefix.HASH_16) Table<LongProperty, Long> longs,
        @IfSet(0x2) @Nullable @Count(Prefix.HASH_16) Table<BoolProperty, Boolean> bools,
        @IfSet(0x4) @Nullable @Count(Prefix.HASH_16) Table<FloatProperty, Double> floats,
        @IfSet(0x8) @Nullable @Count(Prefix.HASH_16) Table<StringProperty, String> strings,
        @IfSet(0x1000) @Nullable @Count(Prefix.HASH_16) Table<DataIdProperty, DataId> dataIds,
        @IfSet(0x10) @Nullable List<LayeredSpell> spells,
        @IfSet(0x80) @Nullable ArmorProfile armor,
        @IfSet(0x100) @Nullable CreatureProfile creature,
        @IfSet(0x20) @Nullable WeaponProfile weapon,
        @IfSet(0x40) @Nullable HookProfile hook,
        @IfSet(0x200) @Nullable ArmorHighlights armorHighlights,
        @IfSet(0x800) @Nullable WeaponHighlights weaponHighlights,
        @IfSet(0x400) @Nullable ResistHighlights resistHighlights,
        @IfSet(0x4000) @Nullable ArmorLevels armorLevels)
        implements GameEvent {
    /** The armour's values that are enchanted, and those of them that are raised. */
    @Wire
    public record ArmorHighlights(@U16 ArmorStats enchanted, @U16 ArmorStats raised) {}

    /** The weapon's values that are enchanted, and those of them that are raised. */
    @Wire
    public record WeaponHighlights(@U16 WeaponStats enchanted, @U16 WeaponStats raised) {}

    /** The resistances that are enchanted, and those of them that are raised. */
    @Wire
    public record ResistHighlights(@U16 ResistStats enchanted, @U16 ResistStats raised) {}
}
