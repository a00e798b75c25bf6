package org.ispar.client.abilities;

import org.ispar.client.Action;
import org.ispar.client.Spell;
import org.ispar.core.terms.AttackHeight;
import org.ispar.core.terms.CombatMode;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.objects.ClientObject;

/**
 * Fighting with weapons or spells. Other actions wait their turn behind a fight, so to heal in the
 * middle of one, ask for the heal {@linkplain Action#instead instead}, and start the fight again
 * afterwards:
 *
 * <pre>{@code
 * var fight = bot.kill(drudge);
 * bot.waitUntil(world -> fight.isDone() || world.player().health().fraction() < 0.4, Duration.ofMinutes(2));
 * bot.use(potion).instead().await();
 * }</pre>
 *
 * <p>The character's death cancels what it was doing and what was queued. What is asked after that
 * waits until it is back at its lifestone.
 */
public interface Combat {
    /**
     * Changes the combat mode. It is refused if what is in the character's hands doesn't suit the
     * mode.
     */
    Action<WorldSnapshot> setCombatMode(CombatMode mode);

    /** The fighting mode that suits what is in the character's hands. */
    CombatMode suitableCombatMode();

    /**
     * Whether a bolt or an arrow would get from the character to a thing: past the land, walls and
     * closed doors. Creatures in between don't count. It is false for what is not in the world by
     * itself.
     *
     * @throws org.ispar.client.ActionException without DAT files, which have the walls
     */
    boolean hasLineOfSight(ClientObject thing);

    /** Attacks at medium height and half power. */
    Action<WorldSnapshot> attack(ClientObject target);

    /**
     * Attacks with the weapon in hand, or else with one from the packs, or else with fists, taking
     * the combat mode and ammunition that it needs. It ends when the server ends the attack: after
     * one blow or, with the character option to repeat attacks, once the target is dead or has got
     * away. Cancelling it stops the attack.
     *
     * @param power from 0 to 1: slower and harder, or with a missile slower and truer
     */
    Action<WorldSnapshot> attack(ClientObject target, AttackHeight height, double power);

    /** Kills at medium height and half power. */
    Action<ClientObject> kill(ClientObject target);

    /**
     * Arms as {@link #attack} does, walks up, and attacks again and again until the target is dead,
     * by whoever's hand. It gives the corpse, and fails if the target gets out of sight or leaves
     * none. The character stays in its combat mode.
     */
    Action<ClientObject> kill(ClientObject target, AttackHeight height, double power);

    /**
     * Takes a wand, walks into range and sight, and casts a spell again and again until the target
     * is dead. It gives the corpse. Fizzles and resists are cast again, a dozen in a row at most,
     * and a miss from nearer; it is refused when mana or components run out.
     */
    Action<ClientObject> kill(ClientObject target, Spell spell);
}
