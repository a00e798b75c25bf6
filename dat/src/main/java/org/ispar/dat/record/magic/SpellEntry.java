package org.ispar.dat.record.magic;

import java.util.List;
import java.util.Objects;
import org.ispar.core.identity.DataId;
import org.ispar.core.identity.SpellId;
import org.ispar.core.terms.ItemType;
import org.ispar.core.terms.MagicSchool;
import org.ispar.core.terms.PlayScript;
import org.ispar.core.wire.WireReader;
import org.ispar.core.wire.WireWriter;
import org.ispar.core.wire.layout.U32;
import org.ispar.core.wire.layout.Wire;
import org.jspecify.annotations.Nullable;

/**
 * One spell. Its layout is written out because the formula is scrambled by the name and
 * description.
 *
 * @param category spells of one category don't add up
 * @param flags among them {@link #BENEFICIAL} and {@link #SELF_TARGETED}
 * @param kind 1 enchantment, 2 projectile, 3 boost, 4 transfer, 5 to 8 portals, 9 dispel, and up to
 *     15 their variants
 * @param enchantment there for kinds 1 and 12
 * @param portalSeconds there for kind 7
 * @param formula keys of the component table, before each account's own tapers are put in
 */
@Wire(builder = true)
public record SpellEntry(
        String name,
        String description,
        MagicSchool school,
        DataId icon,
        int category,
        @U32 int flags,
        int baseMana,
        float baseRange,
        float rangePerSkill,
        int power,
        float economyFactor,
        int formulaVersion,
        float componentLoss,
        int kind,
        SpellId metaSpell,
        @Nullable Enchantment enchantment,
        @Nullable Double portalSeconds,
        List<Integer> formula,
        Casting casting) {
    public static final int BENEFICIAL = 0x4;
    public static final int SELF_TARGETED = 0x8;
    public static final int REVERSED = 0x10;
    public static final int NON_TRACKING = 0x1000;
    public static final int FELLOWSHIP = 0x2000;

    private static final int ENCHANTMENT = 1;
    private static final int PORTAL_SUMMON = 7;
    private static final int FELLOW_BOOST = 11;
    private static final int FELLOW_ENCHANTMENT = 12;
    private static final int FELLOW_DISPEL = 14;

    /** How long an enchantment lasts, and how it fades. */
    @Wire
    public record Enchantment(double seconds, float degradeFactor, float degradeLimit) {}

    /** What casting shows and takes, and what it can be aimed at. */
    @Wire
    public record Casting(
            PlayScript casterEffect,
            PlayScript targetEffect,
            PlayScript fizzleEffect,
            double recoverySeconds,
            float recoveryAmount,
            int displayOrder,
            ItemType targetType,
            int manaPerTarget) {}

    /** Whether one of its flags is set. */
    public boolean is(int flag) {
        return (flags & flag) != 0;
    }

    /** Whether it goes to each member of the caster's fellowship. Not all that do have the flag. */
    public boolean isForFellowship() {
        return is(FELLOWSHIP) || (kind >= FELLOW_BOOST && kind <= FELLOW_DISPEL);
    }

    /**
     * The formula with an account's own tapers. Its name is spelt as the server's character list
     * has it.
     */
    public List<Integer> formulaFor(String account) {
        return AccountTapers.putInto(formula, formulaVersion, account);
    }

    static SpellEntry read(WireReader in) {
        var name = Scrambling.read(in);
        var description = Scrambling.read(in);
        var spell = new SpellEntryBuilder().name(name).description(description);
        spell.school(MagicSchool.of(in.i32())).icon(in.dataId()).category(in.i32()).flags(in.i32());
        spell.baseMana(in.i32()).baseRange(in.f32()).rangePerSkill(in.f32()).power(in.i32());
        spell.economyFactor(in.f32()).formulaVersion(in.i32()).componentLoss(in.f32());
        int kind = in.i32();
        spell.kind(kind).metaSpell(new SpellId(in.i32()));
        if (isEnchantment(kind)) {
            spell.enchantment(SpellEntryEnchantmentCodec.read(in));
        } else if (kind == PORTAL_SUMMON) {
            spell.portalSeconds(in.f64());
        }
        return spell.formula(Scrambling.readFormula(in, name, description))
                .casting(SpellEntryCastingCodec.read(in))
                .build();
    }

    void write(WireWriter out) {
        Scrambling.write(out, name);
        Scrambling.write(out, description);
        out.i32(school.value()).dataId(icon).i32(category).i32(flags);
        out.i32(baseMana).f32(baseRange).f32(rangePerSkill).i32(power);
        out.f32(economyFactor).i32(formulaVersion).f32(componentLoss);
        out.i32(kind).i32(metaSpell.value());
        if (isEnchantment(kind)) {
            SpellEntryEnchantmentCodec.write(
                    out, Objects.requireNonNull(enchantment, "enchantment"));
        } else if (kind == PORTAL_SUMMON) {
            out.f64(Objects.requireNonNull(portalSeconds, "portalSeconds"));
        }
        Scrambling.writeFormula(out, formula, name, description);
        SpellEntryCastingCodec.write(out, casting);
    }

    private static boolean isEnchantment(int kind) {
        return kind == ENCHANTMENT || kind == FELLOW_ENCHANTMENT;
    }
}
