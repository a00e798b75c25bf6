package org.ispar.protocol.message.object;

import org.ispar.core.identity.DataId;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.identity.SpellId;
import org.ispar.core.identity.WeenieClassId;
import org.ispar.core.terms.AmmoType;
import org.ispar.core.terms.CombatUse;
import org.ispar.core.terms.Coverage;
import org.ispar.core.terms.EquipMask;
import org.ispar.core.terms.HookType;
import org.ispar.core.terms.ItemType;
import org.ispar.core.terms.Material;
import org.ispar.core.terms.ObjectFlags;
import org.ispar.core.terms.PlayScript;
import org.ispar.core.terms.RadarBehavior;
import org.ispar.core.terms.RadarColor;
import org.ispar.core.terms.UiEffects;
import org.ispar.core.terms.Usability;
import org.ispar.core.wire.layout.Aligned;
import org.ispar.core.wire.layout.IfSet;
import org.ispar.core.wire.layout.Packed;
import org.ispar.core.wire.layout.U16;
import org.ispar.core.wire.layout.U32;
import org.ispar.core.wire.layout.U8;
import org.ispar.core.wire.layout.Wire;
import org.ispar.protocol.message.house.Restrictions;
import org.jspecify.annotations.Nullable;

/**
 * What an object is, as anyone may see without appraising it. The retail client calls this a
 * PublicWeenieDesc. A message that contains one has padding after it.
 */
@Wire(builder = true)
public record WeenieDescription(
        @U32 int flags,
        String name,
        @Packed WeenieClassId wcid,
        @Packed(ICONS) DataId icon,
        ItemType itemType,
        @Aligned ObjectFlags objectFlags,
        @IfSet(value = 0x4000000, in = "objectFlags") @Nullable @U32 Integer moreFlags,
        @IfSet(0x1) @Nullable String pluralName,
        @IfSet(0x2) @Nullable @U8 Integer itemsCapacity,
        @IfSet(0x4) @Nullable @U8 Integer containersCapacity,
        @IfSet(0x100) @Nullable @U16 AmmoType ammoType,
        @IfSet(0x8) @Nullable Integer value,
        @IfSet(0x10) @Nullable Usability usability,
        @IfSet(0x20) @Nullable Float useRadius,
        @IfSet(0x80000) @Nullable ItemType targetType,
        @IfSet(0x80) @Nullable UiEffects effects,
        @IfSet(0x200) @Nullable @U8 CombatUse combatUse,
        @IfSet(0x400) @Nullable @U16 Integer structure,
        @IfSet(0x800) @Nullable @U16 Integer maxStructure,
        @IfSet(0x1000) @Nullable @U16 Integer stackSize,
        @IfSet(0x2000) @Nullable @U16 Integer maxStackSize,
        @IfSet(0x4000) @Nullable ObjectGuid container,
        @IfSet(0x8000) @Nullable ObjectGuid wielder,
        @IfSet(0x10000) @Nullable EquipMask validLocations,
        @IfSet(0x20000) @Nullable EquipMask equippedAt,
        @IfSet(0x40000) @Nullable Coverage priority,
        @IfSet(0x100000) @Nullable @U8 RadarColor radarColor,
        @IfSet(0x800000) @Nullable @U8 RadarBehavior radarBehavior,
        @IfSet(0x8000000) @Nullable @U16 PlayScript script,
        @IfSet(0x1000000) @Nullable Float workmanship,
        @IfSet(0x200000) @Nullable @U16 Integer burden,
        @IfSet(0x400000) @Nullable @U16 SpellId spell,
        @IfSet(0x2000000) @Nullable ObjectGuid houseOwner,
        @IfSet(0x4000000) @Nullable Restrictions restrictions,
        @IfSet(0x20000000) @Nullable ItemType hookItemTypes,
        @IfSet(0x40) @Nullable ObjectGuid monarch,
        @IfSet(0x10000000) @Nullable @U16 HookType hookType,
        @IfSet(0x40000000) @Nullable @Packed(ICONS) DataId iconOverlay,
        @IfSet(value = 0x1, in = "moreFlags") @Nullable @Packed(ICONS) DataId iconUnderlay,
        @IfSet(0x80000000) @Nullable Material material,
        @IfSet(value = 0x2, in = "moreFlags") @Nullable Integer cooldownId,
        @IfSet(value = 0x4, in = "moreFlags") @Nullable Double cooldownSeconds,
        @IfSet(value = 0x8, in = "moreFlags") @Nullable ObjectGuid petOwner) {
    private static final int ICONS = 0x06000000;
}
