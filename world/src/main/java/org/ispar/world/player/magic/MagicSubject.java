package org.ispar.world.player.magic;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.ispar.core.identity.SpellId;
import org.ispar.core.terms.EnchantmentType;
import org.ispar.core.terms.SpellbookFilter;
import org.ispar.protocol.message.GameAction;
import org.ispar.protocol.message.GameEvent;
import org.ispar.protocol.message.magic.DispelEnchantment;
import org.ispar.protocol.message.magic.DispelEnchantments;
import org.ispar.protocol.message.magic.EnchantmentData;
import org.ispar.protocol.message.magic.EnchantmentDataBuilder;
import org.ispar.protocol.message.magic.EnchantmentRegistry;
import org.ispar.protocol.message.magic.LayeredSpell;
import org.ispar.protocol.message.magic.PurgeBadEnchantments;
import org.ispar.protocol.message.magic.PurgeEnchantments;
import org.ispar.protocol.message.magic.RemoveEnchantment;
import org.ispar.protocol.message.magic.RemoveEnchantments;
import org.ispar.protocol.message.magic.SetSpellbookFilter;
import org.ispar.protocol.message.magic.SpellForgotten;
import org.ispar.protocol.message.magic.SpellLearned;
import org.ispar.protocol.message.magic.UpdateEnchantment;
import org.ispar.protocol.message.magic.UpdateEnchantments;
import org.ispar.protocol.message.player.PlayerDescription;
import org.ispar.protocol.message.player.PlayerOptionsBuilder;
import org.ispar.protocol.message.player.Qualities;
import org.ispar.protocol.message.player.QualitiesBuilder;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.events.EnchantmentAdded;
import org.ispar.world.events.EnchantmentRemoved;
import org.ispar.world.player.Enchantment;
import org.ispar.world.store.WireTables;
import org.ispar.world.subject.PlayerState;
import org.ispar.world.subject.RetoldMessages;
import org.ispar.world.subject.StateKey;
import org.ispar.world.subject.Subject;
import org.ispar.world.subject.SubjectContext;
import org.ispar.world.subject.WorldVersion;
import org.jspecify.annotations.Nullable;

/**
 * Follows the spellbook and the enchantments. Only the server ends an enchantment, never the clock.
 */
public final class MagicSubject implements Subject {

    public static final StateKey<KnownSpells> SPELLBOOK = new StateKey<>(KnownSpells.EMPTY);
    public static final StateKey<List<ActiveEnchantment>> ENCHANTMENTS = new StateKey<>(List.of());

    /** A character that has saved none is shown every school and level. */
    public static final StateKey<SpellbookFilter> SPELLBOOK_FILTER =
            new StateKey<>(SpellbookFilter.of(0x3FFF));

    /** A fully buffed character has under 200. Past this, the oldest is dropped. */
    private static final int MAX_ENCHANTMENTS = 1_024;

    /** What every spell in a player's book has for its chance of being cast. */
    private static final float KNOWN = 2;

    private static final EnchantmentType OUTLASTS_DEATH =
            EnchantmentType.VITAE.with(EnchantmentType.COOLDOWN);

    @Override
    public void apply(GameEvent event, SubjectContext context) {
        switch (event) {
            case PlayerDescription description -> {
                enter(description.qualities(), context);
                context.set(
                        SPELLBOOK_FILTER,
                        Objects.requireNonNullElse(
                                description.options().spellbookFilter(),
                                SPELLBOOK_FILTER.initial()));
            }
            case UpdateEnchantment update -> add(update.enchantment(), context);
            case UpdateEnchantments update ->
                    update.enchantments().forEach(data -> add(data, context));
            case RemoveEnchantment removal -> remove(List.of(removal.spell()), context);
            case RemoveEnchantments removal -> remove(removal.spells(), context);
            case DispelEnchantment removal -> remove(List.of(removal.spell()), context);
            case DispelEnchantments removal -> remove(removal.spells(), context);
            case PurgeEnchantments _ -> removeIf(MagicSubject::isLostInDeath, context);
            case PurgeBadEnchantments _ ->
                    removeIf(
                            data ->
                                    isLostInDeath(data)
                                            && !data.type().has(EnchantmentType.BENEFICIAL),
                            context);
            case SpellLearned learned ->
                    context.change(SPELLBOOK, book -> book.with(learned.spell().id(), true));
            case SpellForgotten forgotten ->
                    context.change(SPELLBOOK, book -> book.with(forgotten.spell().id(), false));
            default -> {}
        }
    }

    /** The server stores the filter, but never answers. */
    @Override
    public void applyOwn(GameAction action, SubjectContext context) {
        if (action instanceof SetSpellbookFilter(var filter)) {
            context.set(SPELLBOOK_FILTER, filter);
        }
    }

    @Override
    public void describe(
            PlayerState state, QualitiesBuilder qualities, PlayerOptionsBuilder options) {
        options.spellbookFilter(state.get(SPELLBOOK_FILTER));
        qualities.spellbook(
                WireTables.of(
                        state.get(SPELLBOOK).stream()
                                .map(spell -> Map.entry(spell, KNOWN))
                                .toList()));
    }

    @Override
    public void retell(WorldVersion world, RetoldMessages out) {
        var enchantments =
                world.get(ENCHANTMENTS).stream()
                        .map(active ->
                                new EnchantmentDataBuilder(active.data())
                                        .startTime(-active.ageAt(out.nanos()))
                                        .build())
                        .toList();
        if (!enchantments.isEmpty()) {
            out.event(new UpdateEnchantments(enchantments));
        }
    }

    private static void enter(Qualities qualities, SubjectContext context) {
        var book = qualities.spellbook();
        context.set(
                SPELLBOOK,
                book == null
                        ? KnownSpells.EMPTY
                        : KnownSpells.of(book.entries().stream().map(Map.Entry::getKey)));
        context.set(
                ENCHANTMENTS,
                allOf(qualities.enchantments())
                        .limit(MAX_ENCHANTMENTS)
                        .map(data -> new ActiveEnchantment(data, context.nowNanos()))
                        .toList());
    }

    private static void add(EnchantmentData data, SubjectContext context) {
        var active = new ActiveEnchantment(data, context.nowNanos());
        var all = new ArrayList<>(context.get(ENCHANTMENTS));
        all.removeIf(old -> isNamedBy(old.data(), data.spell()));
        if (all.size() == MAX_ENCHANTMENTS) {
            all.removeFirst();
        }
        all.add(active);
        context.set(ENCHANTMENTS, List.copyOf(all));
        context.emit(world -> new EnchantmentAddedEvent(world, active.at(active.receivedNanos())));
    }

    private static void remove(List<LayeredSpell> spells, SubjectContext context) {
        spells.forEach(spell -> removeIf(data -> isNamedBy(data, spell), context));
    }

    private static void removeIf(Predicate<EnchantmentData> ends, SubjectContext context) {
        long nowNanos = context.nowNanos();
        var kept = new ArrayList<ActiveEnchantment>();
        for (var active : context.get(ENCHANTMENTS)) {
            if (ends.test(active.data())) {
                context.emit(world -> new EnchantmentRemovedEvent(world, active.at(nowNanos)));
            } else {
                kept.add(active);
            }
        }
        context.set(ENCHANTMENTS, List.copyOf(kept));
    }

    /** There is only one vitae, and ACE is not consistent about its layer. */
    private static boolean isNamedBy(EnchantmentData data, LayeredSpell spell) {
        SpellId id = data.spell().id();
        return id.equals(spell.id())
                && (data.spell().layer() == spell.layer()
                        || data.type().has(EnchantmentType.VITAE));
    }

    /** An item's spells have no duration, and last as long as it is worn. */
    private static boolean isLostInDeath(EnchantmentData data) {
        return data.duration() >= 0 && !data.type().hasAny(OUTLASTS_DEATH);
    }

    private static Stream<EnchantmentData> allOf(@Nullable EnchantmentRegistry registry) {
        var all = new ArrayList<EnchantmentData>();
        if (registry != null) {
            Optional.ofNullable(registry.vitae()).ifPresent(all::add);
            Optional.ofNullable(registry.multiplying()).ifPresent(all::addAll);
            Optional.ofNullable(registry.adding()).ifPresent(all::addAll);
            Optional.ofNullable(registry.cooldowns()).ifPresent(all::addAll);
        }
        return all.stream();
    }

    private record EnchantmentAddedEvent(WorldSnapshot world, Enchantment enchantment)
            implements EnchantmentAdded {}

    private record EnchantmentRemovedEvent(WorldSnapshot world, Enchantment enchantment)
            implements EnchantmentRemoved {}
}
