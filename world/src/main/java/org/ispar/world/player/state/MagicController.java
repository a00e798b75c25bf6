package org.ispar.world.player.state;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.ispar.core.identity.SpellId;
import org.ispar.core.terms.EnchantmentType;
import org.ispar.protocol.message.GameEvent;
import org.ispar.protocol.message.magic.DispelEnchantment;
import org.ispar.protocol.message.magic.DispelEnchantments;
import org.ispar.protocol.message.magic.EnchantmentData;
import org.ispar.protocol.message.magic.EnchantmentRegistry;
import org.ispar.protocol.message.magic.LayeredSpell;
import org.ispar.protocol.message.magic.PurgeBadEnchantments;
import org.ispar.protocol.message.magic.PurgeEnchantments;
import org.ispar.protocol.message.magic.RemoveEnchantment;
import org.ispar.protocol.message.magic.RemoveEnchantments;
import org.ispar.protocol.message.magic.SpellForgotten;
import org.ispar.protocol.message.magic.SpellLearned;
import org.ispar.protocol.message.magic.UpdateEnchantment;
import org.ispar.protocol.message.magic.UpdateEnchantments;
import org.ispar.protocol.message.player.Qualities;
import org.ispar.world.events.outbox.PlayerEvents;
import org.ispar.world.turn.ChangeContext;
import org.jspecify.annotations.Nullable;

/**
 * Follows the spellbook and the enchantments. Only the server ends an enchantment, never the clock.
 */
final class MagicController {
    /** A fully buffed character has under 200. Past this, the oldest is dropped. */
    static final int MAX_ENCHANTMENTS = 1_024;

    private static final EnchantmentType OUTLASTS_DEATH =
            EnchantmentType.VITAE.with(EnchantmentType.COOLDOWN);

    private final CurrentPlayer player;
    private final ChangeContext turn;

    MagicController(CurrentPlayer player, ChangeContext turn) {
        this.player = player;
        this.turn = turn;
    }

    void describe(Qualities qualities) {
        var book =
                qualities.spellbook() == null
                        ? Spellbook.EMPTY
                        : Spellbook.of(
                                qualities.spellbook().entries().stream().map(Map.Entry::getKey));
        var all = allOf(qualities.enchantments()).limit(MAX_ENCHANTMENTS);
        set(new MagicState(book, all.map(told -> new ActiveSpell(told, turn.nowNanos())).toList()));
    }

    boolean apply(GameEvent event) {
        switch (event) {
            case UpdateEnchantment update -> add(update.enchantment());
            case UpdateEnchantments update -> update.enchantments().forEach(this::add);
            case RemoveEnchantment removal -> remove(removal.spell());
            case RemoveEnchantments removal -> removal.spells().forEach(this::remove);
            case DispelEnchantment removal -> remove(removal.spell());
            case DispelEnchantments removal -> removal.spells().forEach(this::remove);
            case PurgeEnchantments _ -> removeIf(MagicController::isLostInDeath);
            case PurgeBadEnchantments _ ->
                    removeIf(told ->
                            isLostInDeath(told) && !told.type().has(EnchantmentType.BENEFICIAL));
            case SpellLearned learned -> set(magic().knowing(learned.spell().id(), true));
            case SpellForgotten forgotten -> set(magic().knowing(forgotten.spell().id(), false));
            default -> {
                return false;
            }
        }
        return true;
    }

    private void add(EnchantmentData told) {
        var active = new ActiveSpell(told, turn.nowNanos());
        var all = new ArrayList<>(magic().enchantments());
        all.removeIf(old -> isNamedBy(old.told(), told.spell()));
        if (all.size() == MAX_ENCHANTMENTS) {
            all.removeFirst();
        }
        all.add(active);
        set(new MagicState(magic().spellbook(), List.copyOf(all)));
        turn.emit(world -> new PlayerEvents.Enchanted(world, active.at(active.toldNanos())));
    }

    private void remove(LayeredSpell spell) {
        removeIf(told -> isNamedBy(told, spell));
    }

    private void removeIf(Predicate<EnchantmentData> ends) {
        long nowNanos = turn.nowNanos();
        var kept = new ArrayList<ActiveSpell>();
        for (var active : magic().enchantments()) {
            if (ends.test(active.told())) {
                turn.emit(world -> new PlayerEvents.Disenchanted(world, active.at(nowNanos)));
            } else {
                kept.add(active);
            }
        }
        set(new MagicState(magic().spellbook(), List.copyOf(kept)));
    }

    private MagicState magic() {
        return player.get().magic();
    }

    private void set(MagicState magic) {
        player.set(player.get().with(magic));
    }

    /** There is only one vitae, and ACE is not consistent about its layer. */
    private static boolean isNamedBy(EnchantmentData told, LayeredSpell spell) {
        SpellId id = told.spell().id();
        return id.equals(spell.id())
                && (told.spell().layer() == spell.layer()
                        || told.type().has(EnchantmentType.VITAE));
    }

    /** An item's spells have no duration, and last as long as it is worn. */
    private static boolean isLostInDeath(EnchantmentData told) {
        return told.duration() >= 0 && !told.type().hasAny(OUTLASTS_DEATH);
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
}
