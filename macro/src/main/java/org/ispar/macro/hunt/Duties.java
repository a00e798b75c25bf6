package org.ispar.macro.hunt;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.ispar.client.Spell;
import org.ispar.macro.route.NavRoute;
import org.ispar.macro.route.Waypoint;
import org.ispar.world.Event;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.events.AttackEvaded;
import org.ispar.world.events.CreatureKilled;
import org.ispar.world.events.DamageDealt;
import org.ispar.world.events.DamageTaken;
import org.ispar.world.events.PlayerDied;
import org.ispar.world.events.PlayerTeleported;
import org.ispar.world.events.SpellDamageDealt;
import org.ispar.world.events.SpellDamageTaken;

/**
 * The duties of one hunt in their order, and what each hears of the world. A meta would be one
 * more, at the head.
 */
final class Duties {
    static final Set<Class<? extends Event>> HEARD =
            Set.of(
                    CreatureKilled.class,
                    PlayerDied.class,
                    PlayerTeleported.class,
                    DamageDealt.class,
                    SpellDamageDealt.class,
                    DamageTaken.class,
                    SpellDamageTaken.class,
                    AttackEvaded.class);

    private final HuntContext hunt;
    private final Fighting fighting;
    private final Travelling travelling;
    private final List<Duty> inOrder = new ArrayList<>();
    private final Deque<Duration> recentDeaths = new ArrayDeque<>();

    /** A step, and the place of its duty in the order. */
    record Offer(Step<?> step, int rank) {}

    Duties(HuntContext hunt) {
        this.hunt = hunt;
        var armory = new Armory(hunt);
        var looting = new CorpseLooting(hunt);
        var route = hunt.plan.route().orElse(NavRoute.of(NavRoute.Kind.ONCE, List.of()));
        travelling =
                route.kind() == NavRoute.Kind.FOLLOW
                        ? new LeaderFollowing(hunt, route, () -> isArmed(armory))
                        : new RouteWalking(
                                hunt, route, new VendorVisit(hunt), () -> isArmed(armory));
        fighting = new Fighting(hunt, armory, looting::earn, travelling);
        inOrder.addAll(
                List.of(
                        new Survival(hunt, armory::fightsByMagic),
                        new Stocktaking(hunt),
                        new Buffing(hunt, armory::fightsByMagic),
                        new ManaRefilling(hunt),
                        fighting::defend,
                        hunt.ownCorpse,
                        looting));
        hunt.plan
                .loot()
                .ifPresent(profile -> inOrder.add(new SalvageWork(hunt, profile.salvage())));
        inOrder.addAll(
                List.of(new Stacking(hunt), new Resting(hunt, armory), fighting::seek, travelling));
        route.waypoints().stream()
                .flatMap(step ->
                        step instanceof Waypoint.RecallSpell recall
                                ? Stream.of(recall.spell())
                                : Stream.empty())
                .filter(spell -> !hunt.bot.world().player().spellbook().contains(spell))
                .forEach(spell ->
                        hunt.notice(
                                "The route casts "
                                        + hunt.bot
                                                .spell(spell)
                                                .map(Spell::name)
                                                .orElse("spell " + spell.value())
                                        + ", which the character doesn't know."));
        hunt.settings.spellNames().stream()
                .filter(name -> !hunt.spells.knows(name))
                .forEach(name ->
                        hunt.notice(
                                "The settings name the spell '"
                                        + name
                                        + "', which the character doesn't know."));
    }

    Optional<Offer> mostUrgent(WorldSnapshot world) {
        return moreUrgentThan(inOrder.size(), world);
    }

    Optional<Offer> moreUrgentThan(int rank, WorldSnapshot world) {
        for (int i = 0; i < rank; i++) {
            var step = inOrder.get(i).next(world);
            if (step.isPresent()) {
                return Optional.of(new Offer(step.get(), i));
            }
        }
        return Optional.empty();
    }

    void hear(Event event) {
        switch (event) {
            case CreatureKilled _ -> hunt.tally.kills++;
            case PlayerDied died -> died(died);
            case PlayerTeleported arrival -> travelling.teleported(arrival.position());
            case DamageDealt hit -> fighting.hit(hit.targetName(), hit.amount(), hit.isCritical());
            case SpellDamageDealt hit ->
                    fighting.hit(hit.targetName(), hit.amount(), hit.isCritical());
            case DamageTaken hit -> hunt.attackedBy(hit.attackerName());
            case SpellDamageTaken hit -> hit.casterName().ifPresent(hunt::attackedBy);
            case AttackEvaded miss when miss.playerEvaded() -> hunt.attackedBy(miss.opponentName());
            default -> {}
        }
    }

    private void died(PlayerDied death) {
        var now = hunt.now();
        hunt.tally.deaths++;
        hunt.escaped();
        hunt.ownCorpse.died(death.world());
        hunt.notice("It died: " + death.text());
        recentDeaths.add(now);
        recentDeaths.removeIf(time -> now.minus(time).toHours() >= 1);
        if (recentDeaths.size() > hunt.settings.mostDeathsAnHour) {
            throw HuntContext.failure(
                    "it died more often in an hour than most-deaths-an-hour ("
                            + hunt.settings.mostDeathsAnHour
                            + ") allows");
        }
    }

    /** Its weapon may be in its corpse. */
    private boolean isArmed(Armory armory) {
        return hunt.ownCorpse.awaited().isPresent() || !armory.available().isEmpty();
    }
}
