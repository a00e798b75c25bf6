package org.ispar.world.testing;

import java.util.Arrays;
import java.util.Map;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.identity.SpellId;
import org.ispar.core.terms.EnchantmentType;
import org.ispar.core.terms.IntProperty;
import org.ispar.core.value.Named;
import org.ispar.core.wire.Stamp;
import org.ispar.core.wire.Table;
import org.ispar.core.wire.terms.SlotKind;
import org.ispar.protocol.message.appraisal.AppraisalResultBuilder;
import org.ispar.protocol.message.inventory.ContentEntry;
import org.ispar.protocol.message.inventory.PutInContainer;
import org.ispar.protocol.message.inventory.ViewContents;
import org.ispar.protocol.message.magic.EnchantmentDataBuilder;
import org.ispar.protocol.message.magic.LayeredSpell;
import org.ispar.protocol.message.object.DeleteObject;

/** Short forms of the server's messages. */
public final class Says {
    private Says() {}

    public static DeleteObject deleted(ObjectGuid guid) {
        return new DeleteObject(guid, Stamp.ZERO);
    }

    public static PutInContainer put(ObjectGuid item, ObjectGuid container, int slot) {
        return new PutInContainer(item, container, slot, SlotKind.ITEM);
    }

    public static ViewContents listed(ObjectGuid container, ObjectGuid... items) {
        return new ViewContents(
                container,
                Arrays.stream(items).map(item -> new ContentEntry(item, SlotKind.ITEM)).toList());
    }

    public static AppraisalResultBuilder appraised(ObjectGuid guid, IntProperty key, int value) {
        return new AppraisalResultBuilder()
                .guid(guid)
                .success(true)
                .ints(Table.of(16, Map.of(key, value)));
    }

    /** A spell of half an hour that adds to one figure, in a category of its own. */
    public static EnchantmentDataBuilder buff(
            int spell, EnchantmentType of, Named key, float amount) {
        var type =
                of.with(EnchantmentType.SINGLE_STAT)
                        .with(EnchantmentType.ADDITIVE)
                        .with(EnchantmentType.BENEFICIAL);
        return new EnchantmentDataBuilder()
                .spell(layered(spell))
                .category(spell)
                .power(1)
                .duration(1800)
                .type(type)
                .key(key.value())
                .value(amount);
    }

    public static LayeredSpell layered(int spell) {
        return new LayeredSpell(new SpellId(spell), 1);
    }
}
