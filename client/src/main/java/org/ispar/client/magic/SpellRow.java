package org.ispar.client.magic;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.ispar.client.Spell;
import org.ispar.client.SpellComponent;
import org.ispar.client.SpellFamily;
import org.ispar.client.SpellKind;
import org.ispar.core.identity.DataId;
import org.ispar.core.identity.SpellCategory;
import org.ispar.core.identity.SpellId;
import org.ispar.core.terms.DamageType;
import org.ispar.core.terms.ItemType;
import org.ispar.core.terms.MagicSchool;
import org.ispar.core.terms.Skill;
import org.ispar.core.terms.Training;
import org.ispar.dat.record.magic.SpellEntry;
import org.ispar.world.player.Player;
import org.ispar.world.player.SkillLevel;
import org.jspecify.annotations.Nullable;

/** One spell of the DAT files' table, with the server's rules for casting it. */
final class SpellRow implements Spell {
    /** Nobody casts a spell whose power is more than this above their skill. */
    private static final int HOPELESS_GAP = 50;

    /** How fast the chance of a cast rises with each point of skill. */
    private static final double STEEPNESS = 0.07;

    /** The range of the radar. */
    private static final double LONGEST_RANGE_METRES = 75;

    private static final int SPECIALIZED_BONUS = 10;

    private final SpellId id;
    private final SpellEntry entry;
    private final SpellFamily family;
    private final ComponentCatalogue components;

    SpellRow(SpellId id, SpellEntry entry, SpellFamily family, ComponentCatalogue components) {
        this.id = id;
        this.entry = entry;
        this.family = family;
        this.components = components;
    }

    /** Only Ispar implements {@link Spell}. */
    static SpellEntry entryOf(Spell spell) {
        return ((SpellRow) spell).entry;
    }

    @Override
    public SpellId id() {
        return id;
    }

    @Override
    public String name() {
        return entry.name();
    }

    @Override
    public String description() {
        return entry.description();
    }

    @Override
    public MagicSchool school() {
        return entry.school();
    }

    @Override
    public Optional<Skill> skill() {
        return Schools.skillOf(school());
    }

    @Override
    public DataId icon() {
        return entry.icon();
    }

    @Override
    public int mana() {
        return entry.baseMana();
    }

    @Override
    public boolean needsTarget() {
        return !targetType().isEmpty() && !isOnSelf();
    }

    @Override
    public boolean isOnSelf() {
        return entry.is(SpellEntry.SELF_TARGETED);
    }

    @Override
    public boolean isForFellowship() {
        return entry.isForFellowship();
    }

    @Override
    public ItemType targetType() {
        return entry.casting().targetType();
    }

    @Override
    public boolean isBeneficial() {
        return entry.is(SpellEntry.BENEFICIAL);
    }

    @Override
    public SpellKind kind() {
        return kindOf(entry);
    }

    static SpellKind kindOf(SpellEntry entry) {
        return switch (entry.kind()) {
            case 1, 12 -> SpellKind.ENCHANTMENT;
            case 2, 10, 15 -> SpellKind.PROJECTILE;
            case 3, 11 -> SpellKind.BOOST;
            case 4 -> SpellKind.TRANSFER;
            case 5, 6, 7, 8, 13 -> SpellKind.PORTAL;
            case 9, 14 -> SpellKind.DISPEL;
            default -> SpellKind.OTHER;
        };
    }

    @Override
    public SpellFamily family() {
        return family;
    }

    @Override
    public SpellCategory category() {
        return new SpellCategory(entry.category());
    }

    @Override
    public int power() {
        return entry.power();
    }

    @Override
    public int level() {
        return Scarab.first(entry.formula()).map(Scarab::level).orElse(0);
    }

    @Override
    public Optional<Duration> duration() {
        return Optional.ofNullable(entry.enchantment())
                .filter(enchantment -> enchantment.seconds() > 0)
                .map(enchantment -> Duration.ofMillis(Math.round(enchantment.seconds() * 1000)));
    }

    @Override
    public DamageType element() {
        return SpellElements.of(this);
    }

    @Override
    public List<SpellComponent> components() {
        return components.numbered(entry.formula());
    }

    /** Attributes and enchantments add nothing to range: only the skill's own points do. */
    @Override
    public double rangeFor(Player caster) {
        int points =
                skill().map(caster::skill)
                        .map(skill ->
                                skill.ranks()
                                        + (skill.training().equals(Training.SPECIALIZED)
                                                ? SPECIALIZED_BONUS
                                                : 0))
                        .orElse(0);
        return Math.min(
                entry.baseRange() + (double) entry.rangePerSkill() * points, LONGEST_RANGE_METRES);
    }

    @Override
    public double chanceFor(Player caster) {
        int skill = skill().map(caster::skill).map(SkillLevel::current).orElse(0);
        double lead = (double) skill - power();
        return skill <= 0 || lead < -HOPELESS_GAP ? 0 : 1 / (1 + Math.exp(-STEEPNESS * lead));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof SpellRow row && id.equals(row.id) && entry.equals(row.entry);
    }

    @Override
    public int hashCode() {
        return id.hashCode();
    }

    @Override
    public String toString() {
        return name();
    }
}
