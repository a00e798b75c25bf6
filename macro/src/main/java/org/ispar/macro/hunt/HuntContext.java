package org.ispar.macro.hunt;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.ispar.client.Bot;
import org.ispar.client.Spell;
import org.ispar.core.terms.ItemType;
import org.ispar.world.Filters;
import org.ispar.world.objects.ClientObject;

/** What the duties of one hunt share. Only the hunter's thread uses it. */
final class HuntContext {
    private static final Duration BETWEEN_LIKE_NOTICES = Duration.ofMinutes(10);
    private static final Duration MEMORY_OF_A_BLOW = Duration.ofSeconds(6);
    private static final Duration BETWEEN_COUNTS = Duration.ofSeconds(2);

    /** Ends the hunt, from any depth of a duty. */
    static final class Ended extends RuntimeException {
        private static final long serialVersionUID = 1L;

        final boolean isFailure;

        Ended(String why, boolean isFailure) {
            super(why, null, false, false);
            this.isFailure = isFailure;
        }
    }

    final Bot bot;
    final HuntPlan plan;
    final HuntSettings settings;
    final HuntTally tally = new HuntTally();
    final Spoils spoils;
    final CastableSpells spells;
    final OwnCorpse ownCorpse;

    /** The names of those who have lately struck at the character. */
    final Holds<String> attackers;

    /** A route's chat steps may switch these. */
    boolean fights;

    boolean loots = true;
    boolean buffs;

    /** Set when loot was left for want of room, until the next visit to a vendor. */
    boolean isFull;

    /** How often a death or a recall has taken it out of a fight. */
    int escapes;

    /** Set when a death or an escape has taken the character off its route. */
    boolean isOffRoute;

    private final Consumer<String> notices;
    private final Holds<String> noticed;
    private Duration attackedUntil = Duration.ZERO;
    private Duration countedUntil = Duration.ZERO;
    private List<ClientObject> belongings = List.of();

    HuntContext(Bot bot, HuntPlan plan, Consumer<String> notices) {
        this.bot = bot;
        this.plan = plan;
        this.settings = plan.settings();
        this.notices = notices;
        this.noticed = holds();
        this.attackers = holds();
        this.fights = settings.fights;
        this.buffs = settings.buffs;
        this.spoils = new Spoils(bot.world());
        this.spells = new CastableSpells(bot);
        this.ownCorpse = new OwnCorpse(this);
    }

    static Ended failure(String why) {
        return new Ended(why, true);
    }

    Duration now() {
        return bot.world().time();
    }

    <K> Holds<K> holds() {
        return new Holds<>(this::now);
    }

    /** Tells the user, unless it has lately. */
    void notice(String text) {
        if (!noticed.has(text)) {
            noticed.hold(text, BETWEEN_LIKE_NOTICES);
            notices.accept(text);
        }
    }

    void attackedBy(String name) {
        attackers.hold(name, MEMORY_OF_A_BLOW);
        attackedUntil = now().plus(MEMORY_OF_A_BLOW);
    }

    /** A death or a recall has taken the character away from the fight, and off its route. */
    void escaped() {
        attackedUntil = Duration.ZERO;
        isOffRoute = true;
        escapes++;
    }

    boolean isAttacked() {
        return now().compareTo(attackedUntil) < 0;
    }

    /**
     * All that is worn and carried, but for what is to be sold or salvaged. It is listed anew after
     * each step.
     */
    List<ClientObject> belongings() {
        var world = bot.world();
        if (world.time().compareTo(countedUntil) >= 0) {
            countedUntil = world.time().plus(BETWEEN_COUNTS);
            belongings =
                    Stream.concat(world.equipment().stream(), world.inventory().stream())
                            .filter(thing -> !spoils.isToBePartedWith(thing))
                            .toList();
            spells.forget(belongings.stream().anyMatch(Filters.type(ItemType.CASTER)));
        }
        return belongings;
    }

    /** The best spell of a family that can be cast now, whatever the mana. */
    Optional<Spell> bestSpell(String family) {
        var _ = belongings();
        return spells.best(family);
    }

    Optional<Spell> affordableSpell(String family) {
        return bestSpell(family)
                .filter(spell -> spell.mana() <= bot.world().player().mana().current());
    }

    void stepEnded() {
        countedUntil = Duration.ZERO;
    }
}
