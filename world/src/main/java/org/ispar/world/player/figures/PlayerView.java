package org.ispar.world.player.figures;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.identity.SpellId;
import org.ispar.core.terms.Attribute;
import org.ispar.core.terms.CharacterOption;
import org.ispar.core.terms.CombatMode;
import org.ispar.core.terms.IntProperty;
import org.ispar.core.terms.LongProperty;
import org.ispar.core.terms.Skill;
import org.ispar.core.terms.Vital;
import org.ispar.core.value.Named;
import org.ispar.world.objects.ClientObject;
import org.ispar.world.objects.table.ObjectIndex;
import org.ispar.world.objects.table.ObjectRecord;
import org.ispar.world.objects.table.StoredProperties;
import org.ispar.world.player.Allegiance;
import org.ispar.world.player.AttributeLevel;
import org.ispar.world.player.Confirmation;
import org.ispar.world.player.Enchantment;
import org.ispar.world.player.Fellowship;
import org.ispar.world.player.Friend;
import org.ispar.world.player.Player;
import org.ispar.world.player.Shop;
import org.ispar.world.player.SkillLevel;
import org.ispar.world.player.Toolbar;
import org.ispar.world.player.Trade;
import org.ispar.world.player.VitalLevel;
import org.ispar.world.player.state.PlayerState;
import org.jspecify.annotations.Nullable;

/** The player as one snapshot has it: its state and its row of the table, joined for a reader. */
public final class PlayerView implements Player, StoredProperties {
    private final PlayerState state;
    private final ObjectIndex objects;
    private final ObjectRecord row;
    private final StatTotals figures;
    private final long nanos;

    public PlayerView(PlayerState state, ObjectIndex objects, Formulas formulas, long nanos) {
        this.state = state;
        this.objects = objects;
        this.nanos = nanos;
        var known = objects.row(state.guid());
        row = known == null ? ObjectRecord.undescribed(state.guid()) : known;
        figures =
                new StatTotals(
                        state.abilities(),
                        new Enchanting(state.magic().enchantments()),
                        row,
                        formulas);
    }

    @Override
    public ObjectGuid guid() {
        return state.guid();
    }

    @Override
    public String name() {
        return row.name();
    }

    @Override
    public int level() {
        return intOr(IntProperty.LEVEL, 0);
    }

    @Override
    public long totalExperience() {
        return get(LongProperty.TOTAL_EXPERIENCE).orElse(0);
    }

    @Override
    public long unspentExperience() {
        return get(LongProperty.AVAILABLE_EXPERIENCE).orElse(0);
    }

    @Override
    public long pyreals() {
        return intOr(IntProperty.COIN_VALUE, 0);
    }

    @Override
    public AttributeLevel attribute(Attribute attribute) {
        return figures.attribute(attribute);
    }

    @Override
    public VitalLevel vital(Vital vital) {
        return figures.vital(vital);
    }

    @Override
    public VitalLevel health() {
        return vital(Vital.HEALTH);
    }

    @Override
    public VitalLevel stamina() {
        return vital(Vital.STAMINA);
    }

    @Override
    public VitalLevel mana() {
        return vital(Vital.MANA);
    }

    @Override
    public SkillLevel skill(Skill skill) {
        return figures.skill(skill);
    }

    @Override
    public Map<Skill, SkillLevel> skills() {
        var all = new TreeMap<Skill, SkillLevel>(Comparator.comparingInt(Skill::value));
        state.abilities()
                .forEach((key, _) -> {
                    if (key instanceof Skill skill) {
                        all.put(skill, skill(skill));
                    }
                });
        return Collections.unmodifiableMap(all);
    }

    @Override
    public int burden() {
        return row.burden();
    }

    @Override
    public int burdenCapacity() {
        return figures.capacity();
    }

    @Override
    public float runRate() {
        return figures.runRate();
    }

    @Override
    public float jumpHeight(double power) {
        return figures.jumpHeight((float) power);
    }

    @Override
    public CombatMode combatMode() {
        int mode = intOr(IntProperty.COMBAT_MODE, 0);
        return mode == 0 ? CombatMode.PEACE : CombatMode.of(mode);
    }

    @Override
    public Set<SpellId> spellbook() {
        return Collections.unmodifiableSet(state.magic().spellbook());
    }

    @Override
    public List<List<SpellId>> spellBars() {
        return state.preferences().spellBars();
    }

    @Override
    public List<Enchantment> enchantments() {
        return state.magic().enchantments().stream().map(spell -> spell.at(nanos)).toList();
    }

    @Override
    public float vitae() {
        return figures.spells().vitae();
    }

    @Override
    public boolean option(CharacterOption option) {
        return state.preferences().switches().isOn(option);
    }

    @Override
    public Toolbar toolbar() {
        return new Slots(state.preferences().shortcuts(), objects);
    }

    @Override
    public Optional<Fellowship> fellowship() {
        return Optional.ofNullable(state.company().fellowship());
    }

    @Override
    public Optional<Allegiance> allegiance() {
        return Optional.ofNullable(state.company().allegiance());
    }

    @Override
    public List<Friend> friends() {
        return state.company().friends();
    }

    @Override
    public Optional<ObjectGuid> openContainer() {
        return Optional.of(state.dealings().container()).filter(guid -> !guid.isNone());
    }

    @Override
    public Optional<Shop> shop() {
        return Optional.ofNullable(state.dealings().shop());
    }

    @Override
    public Optional<Trade> trade() {
        return Optional.ofNullable(state.dealings().trade());
    }

    @Override
    public List<Confirmation> confirmations() {
        return state.dealings().confirmations();
    }

    @Override
    public @Nullable Object find(Named key) {
        return row.find(key);
    }

    @Override
    public void forEachProperty(BiConsumer<Named, Object> action) {
        row.forEachProperty(action);
    }

    @Override
    public String toString() {
        return name() + " (" + guid() + ")";
    }

    private record Slots(List<ObjectGuid> guids, ObjectIndex objects) implements Toolbar {
        @Override
        public Optional<ObjectGuid> shortcut(int slot) {
            return slot < 0 || slot >= SLOTS || guids.get(slot).isNone()
                    ? Optional.empty()
                    : Optional.of(guids.get(slot));
        }

        @Override
        public Optional<ClientObject> object(int slot) {
            return shortcut(slot).map(objects::described);
        }

        @Override
        public String toString() {
            return guids.toString();
        }
    }
}
