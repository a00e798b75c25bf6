package org.ispar.world.retelling;

import java.util.function.Function;
import java.util.stream.Stream;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.Attribute;
import org.ispar.core.terms.BodyPart;
import org.ispar.core.terms.DamageType;
import org.ispar.core.terms.Vital;
import org.ispar.core.value.Named;
import org.ispar.protocol.message.appraisal.AppraisalResult;
import org.ispar.protocol.message.appraisal.AppraisalResultBuilder;
import org.ispar.protocol.message.appraisal.ArmorLevels;
import org.ispar.protocol.message.appraisal.ArmorProfile;
import org.ispar.protocol.message.appraisal.CreatureProfile;
import org.ispar.protocol.message.appraisal.CreatureProfileBuilder;
import org.ispar.protocol.message.appraisal.WeaponProfile;
import org.ispar.protocol.message.magic.LayeredSpell;
import org.ispar.world.objects.Appraisal;
import org.ispar.world.objects.table.AppraisalRecord;
import org.ispar.world.store.WireTables;

/** A kept appraisal, as the message that would give it. */
final class RetoldAppraisals {
    private static final int IN_FORCE = 0x8000;

    private RetoldAppraisals() {}

    static AppraisalResult of(ObjectGuid guid, AppraisalRecord kept) {
        var tables = WireTables.of(kept.told());
        var spells =
                Stream.concat(
                                kept.spells().stream().map(spell -> new LayeredSpell(spell, 0)),
                                kept.enchantments().stream()
                                        .map(spell -> new LayeredSpell(spell, IN_FORCE)))
                        .toList();
        return new AppraisalResultBuilder()
                .guid(guid)
                .success(kept.succeeded())
                .ints(tables.ints())
                .longs(tables.longs())
                .bools(tables.bools())
                .floats(tables.floats())
                .strings(tables.strings())
                .dataIds(tables.dataIds())
                .spells(spells.isEmpty() ? null : spells)
                .armor(kept.protection(DamageType.SLASH).isPresent() ? armor(kept) : null)
                .armorLevels(kept.armorLevels().isEmpty() ? null : armorLevels(kept))
                .creature(kept.vital(Vital.HEALTH).isPresent() ? creature(kept) : null)
                .weapon(kept.weapon().map(RetoldAppraisals::weapon).orElse(null))
                .build();
    }

    private static ArmorProfile armor(AppraisalRecord kept) {
        Function<DamageType, Float> against = type -> (float) kept.protection(type).orElse(0);
        return new ArmorProfile(
                against.apply(DamageType.SLASH),
                against.apply(DamageType.PIERCE),
                against.apply(DamageType.BLUDGEON),
                against.apply(DamageType.COLD),
                against.apply(DamageType.FIRE),
                against.apply(DamageType.ACID),
                against.apply(DamageType.NETHER),
                against.apply(DamageType.ELECTRIC));
    }

    private static ArmorLevels armorLevels(AppraisalRecord kept) {
        return new ArmorLevels(
                figure(kept, BodyPart.HEAD),
                figure(kept, BodyPart.CHEST),
                figure(kept, BodyPart.ABDOMEN),
                figure(kept, BodyPart.UPPER_ARM),
                figure(kept, BodyPart.LOWER_ARM),
                figure(kept, BodyPart.HAND),
                figure(kept, BodyPart.UPPER_LEG),
                figure(kept, BodyPart.LOWER_LEG),
                figure(kept, BodyPart.FOOT));
    }

    private static CreatureProfile creature(AppraisalRecord kept) {
        var creature =
                new CreatureProfileBuilder()
                        .health(figure(kept, Vital.HEALTH))
                        .maxHealth(figure(kept, Vital.MAX_HEALTH));
        if (kept.attribute(Attribute.STRENGTH).isPresent()) {
            creature.attributes(
                    new CreatureProfile.Attributes(
                            figure(kept, Attribute.STRENGTH),
                            figure(kept, Attribute.ENDURANCE),
                            figure(kept, Attribute.QUICKNESS),
                            figure(kept, Attribute.COORDINATION),
                            figure(kept, Attribute.FOCUS),
                            figure(kept, Attribute.SELF),
                            figure(kept, Vital.STAMINA),
                            figure(kept, Vital.MANA),
                            figure(kept, Vital.MAX_STAMINA),
                            figure(kept, Vital.MAX_MANA)));
        }
        return creature.build();
    }

    private static WeaponProfile weapon(Appraisal.Weapon weapon) {
        return new WeaponProfile(
                weapon.damageType(),
                weapon.speed(),
                weapon.skill(),
                weapon.damage(),
                weapon.variance(),
                weapon.damageMultiplier(),
                /* length= */ 0,
                /* maxVelocity= */ 0,
                weapon.attackMultiplier(),
                /* maxVelocityEstimated= */ 0);
    }

    private static int figure(AppraisalRecord kept, Named key) {
        return kept.figures().get(key) instanceof Integer value ? value : 0;
    }
}
