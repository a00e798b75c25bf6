package org.ispar.world.model;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.BiConsumer;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.identity.SpellId;
import org.ispar.core.identity.TitleId;
import org.ispar.core.identity.WeenieClassId;
import org.ispar.core.terms.Attribute;
import org.ispar.core.terms.CharacterOption;
import org.ispar.core.terms.CombatMode;
import org.ispar.core.terms.IntProperty;
import org.ispar.core.terms.LongProperty;
import org.ispar.core.terms.Skill;
import org.ispar.core.terms.SpellbookFilter;
import org.ispar.core.terms.Vital;
import org.ispar.core.value.Named;
import org.ispar.world.objects.table.ObjectIndex;
import org.ispar.world.objects.table.ObjectRecord;
import org.ispar.world.objects.table.StoredProperties;
import org.ispar.world.player.Allegiance;
import org.ispar.world.player.AttributeLevel;
import org.ispar.world.player.BarberOffer;
import org.ispar.world.player.ChessGame;
import org.ispar.world.player.Confirmation;
import org.ispar.world.player.Contract;
import org.ispar.world.player.Enchantment;
import org.ispar.world.player.Fellowship;
import org.ispar.world.player.Friend;
import org.ispar.world.player.Housing;
import org.ispar.world.player.Player;
import org.ispar.world.player.Shop;
import org.ispar.world.player.SkillLevel;
import org.ispar.world.player.Squelches;
import org.ispar.world.player.StormLevel;
import org.ispar.world.player.Toolbar;
import org.ispar.world.player.Trade;
import org.ispar.world.player.VitalLevel;
import org.ispar.world.player.allegiance.AllegianceSubject;
import org.ispar.world.player.barber.BarberSubject;
import org.ispar.world.player.chess.ChessSubject;
import org.ispar.world.player.components.ComponentSubject;
import org.ispar.world.player.confirmations.ConfirmationSubject;
import org.ispar.world.player.containers.ContainerSubject;
import org.ispar.world.player.contracts.ContractSubject;
import org.ispar.world.player.fellowship.FellowshipSubject;
import org.ispar.world.player.friends.FriendsSubject;
import org.ispar.world.player.house.HouseSubject;
import org.ispar.world.player.magic.MagicSubject;
import org.ispar.world.player.magic.SpellBarSubject;
import org.ispar.world.player.options.OptionsSubject;
import org.ispar.world.player.squelches.SquelchSubject;
import org.ispar.world.player.stats.Formulas;
import org.ispar.world.player.stats.StatTotals;
import org.ispar.world.player.storms.StormSubject;
import org.ispar.world.player.titles.TitleSubject;
import org.ispar.world.player.toolbar.ToolbarSubject;
import org.ispar.world.player.toolbar.ToolbarView;
import org.ispar.world.player.trade.TradeSubject;
import org.ispar.world.player.vendor.VendorSubject;
import org.ispar.world.subject.PlayerState;
import org.jspecify.annotations.Nullable;

/** The player as one snapshot has it: its state and its row of the table, joined for a reader. */
final class PlayerView implements Player, StoredProperties {
    private final PlayerState state;
    private final ObjectIndex objects;
    private final Formulas formulas;
    private final long nanos;

    // Made when first wanted, since most callers want only the guid. A race makes two that are
    // alike.
    private @Nullable ObjectRecord row;
    private @Nullable StatTotals stats;

    PlayerView(PlayerState state, ObjectIndex objects, Formulas formulas, long nanos) {
        this.state = state;
        this.objects = objects;
        this.formulas = formulas;
        this.nanos = nanos;
    }

    @Override
    public ObjectGuid guid() {
        return state.guid();
    }

    @Override
    public String name() {
        return row().name();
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
        return stats().attribute(attribute);
    }

    @Override
    public VitalLevel vital(Vital vital) {
        return stats().vital(vital);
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
        return stats().skill(skill);
    }

    @Override
    public Map<Skill, SkillLevel> skills() {
        return stats().skills();
    }

    @Override
    public int burden() {
        return row().burden();
    }

    @Override
    public int burdenCapacity() {
        return stats().capacity();
    }

    @Override
    public float runRate() {
        return stats().runRate();
    }

    @Override
    public float jumpHeight(double power) {
        return stats().jumpHeight((float) power);
    }

    @Override
    public CombatMode combatMode() {
        int mode = intOr(IntProperty.COMBAT_MODE, 0);
        return mode == 0 ? CombatMode.PEACE : CombatMode.of(mode);
    }

    @Override
    public Set<SpellId> spellbook() {
        return state.get(MagicSubject.SPELLBOOK);
    }

    @Override
    public List<List<SpellId>> spellBars() {
        return state.get(SpellBarSubject.SPELL_BARS);
    }

    @Override
    public List<Enchantment> enchantments() {
        return state.get(MagicSubject.ENCHANTMENTS).stream().map(spell -> spell.at(nanos)).toList();
    }

    @Override
    public float vitae() {
        return stats().vitae();
    }

    @Override
    public boolean option(CharacterOption option) {
        return state.get(OptionsSubject.OPTIONS).isOn(option);
    }

    @Override
    public Toolbar toolbar() {
        return new ToolbarView(state.get(ToolbarSubject.SHORTCUTS), objects);
    }

    @Override
    public Optional<Fellowship> fellowship() {
        return state.get(FellowshipSubject.FELLOWSHIP).map(Fellowship.class::cast);
    }

    @Override
    public Optional<Allegiance> allegiance() {
        return state.get(AllegianceSubject.ALLEGIANCE).map(Allegiance.class::cast);
    }

    @Override
    public List<Friend> friends() {
        return state.get(FriendsSubject.FRIENDS);
    }

    @Override
    public Optional<ObjectGuid> openContainer() {
        return Optional.of(state.get(ContainerSubject.OPEN_CONTAINER))
                .filter(guid -> !guid.isNone());
    }

    @Override
    public Optional<Shop> shop() {
        return state.get(VendorSubject.SHOP).map(Shop.class::cast);
    }

    @Override
    public Optional<Trade> trade() {
        return state.get(TradeSubject.TRADE).map(Trade.class::cast);
    }

    @Override
    public List<Confirmation> confirmations() {
        return List.copyOf(state.get(ConfirmationSubject.QUESTIONS));
    }

    @Override
    public Housing housing() {
        return HouseSubject.view(state);
    }

    @Override
    public Optional<ChessGame> chess() {
        return ChessSubject.view(state);
    }

    @Override
    public Optional<BarberOffer> barber() {
        return BarberSubject.view(state);
    }

    @Override
    public Squelches squelches() {
        return SquelchSubject.view(state);
    }

    @Override
    public Map<WeenieClassId, Integer> wantedComponents() {
        return ComponentSubject.view(state);
    }

    @Override
    public long luminance() {
        return get(LongProperty.AVAILABLE_LUMINANCE).orElse(0);
    }

    @Override
    public long maximumLuminance() {
        return get(LongProperty.MAXIMUM_LUMINANCE).orElse(0);
    }

    @Override
    public List<Contract> contracts() {
        return ContractSubject.view(state, nanos);
    }

    @Override
    public List<TitleId> titles() {
        return state.get(TitleSubject.EARNED);
    }

    @Override
    public Optional<TitleId> shownTitle() {
        return state.get(TitleSubject.SHOWN);
    }

    @Override
    public StormLevel portalStorm() {
        return state.get(StormSubject.LEVEL);
    }

    @Override
    public SpellbookFilter spellbookFilter() {
        return state.get(MagicSubject.SPELLBOOK_FILTER);
    }

    @Override
    public OptionalInt get(Attribute key) {
        return stats().isKnown(key)
                ? OptionalInt.of(attribute(key).current())
                : OptionalInt.empty();
    }

    @Override
    public OptionalInt get(Vital key) {
        if (!stats().isKnown(key.maximum())) {
            return OptionalInt.empty();
        }
        var level = vital(key);
        return OptionalInt.of(key.equals(key.maximum()) ? level.maximum() : level.current());
    }

    @Override
    public @Nullable Object find(Named key) {
        return row().find(key);
    }

    @Override
    public void forEachProperty(BiConsumer<Named, Object> action) {
        row().forEachProperty(action);
    }

    @Override
    public String toString() {
        return name() + " (" + guid() + ")";
    }

    private ObjectRecord row() {
        var known = row;
        if (known == null) {
            known =
                    Objects.requireNonNullElseGet(
                            objects.row(state.guid()),
                            () -> ObjectRecord.undescribed(state.guid()));
            row = known;
        }
        return known;
    }

    private StatTotals stats() {
        var known = stats;
        if (known == null) {
            known = new StatTotals(state, row(), formulas);
            stats = known;
        }
        return known;
    }
}
