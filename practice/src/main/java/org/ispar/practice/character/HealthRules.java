package org.ispar.practice.character;

import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.ispar.core.terms.Vital;
import org.ispar.practice.assets.catalogue.PracticeSpell;
import org.ispar.practice.content.Trait;
import org.ispar.practice.describe.Announce;
import org.ispar.practice.rules.GameRule;
import org.ispar.practice.rules.GameWorld;
import org.ispar.practice.truth.Creature;
import org.ispar.practice.truth.ServerPlayer;
import org.ispar.protocol.message.GameAction;
import org.ispar.protocol.message.combat.QueryHealth;
import org.ispar.protocol.message.combat.UpdateHealth;

/** Changes of health, told to the creature and to whoever has it selected; and slow recovery. */
public final class HealthRules implements GameRule {
    /** A blow does up to this share less than its full damage. */
    public static final double VARIANCE = 0.25;

    private static final Duration HEARTBEAT = Duration.ofSeconds(5);
    private static final int RECOVERY = 5;

    private final GameWorld world;
    private final Map<ServerPlayer, Creature> selected = new HashMap<>();

    public HealthRules(GameWorld world) {
        this.world = world;
    }

    @Override
    public boolean handle(ServerPlayer player, GameAction action) {
        if (!(action instanceof QueryHealth(var guid))) {
            return false;
        }
        selected.remove(player);
        if (world.accessible(player, guid) instanceof Creature creature) {
            selected.put(player, creature);
            player.tell(new UpdateHealth(guid, creature.healthFraction()));
        }
        return true;
    }

    @Override
    public void entered(ServerPlayer player) {
        world.later(player, HEARTBEAT, () -> recover(player));
    }

    @Override
    public void leaving(ServerPlayer player) {
        selected.remove(player);
    }

    /** Returns the change made. */
    public int change(Creature creature, int amount) {
        int made = creature.change(Vital.HEALTH, amount);
        if (made != 0) {
            if (creature instanceof ServerPlayer player) {
                Announce.vital(player, Vital.HEALTH);
            }
            creature.watchers().stream()
                    .filter(watcher -> creature.equals(selected.get(watcher)))
                    .forEach(watcher ->
                            watcher.tell(
                                    new UpdateHealth(creature.guid(), creature.healthFraction())));
        }
        return made;
    }

    /** The damage that a blow of some strength does through a creature's armour: at least 1. */
    public int roll(double strength, Creature target) {
        int armor =
                target.equipment().stream().mapToInt(item -> item.template().get(Trait.ARMOR)).sum()
                        + target.enchantedBy(PracticeSpell.ARMOR_SELF)
                        + target.enchantedBy(PracticeSpell.IMPERIL_OTHER);
        return (int)
                Math.max(
                        1,
                        Math.round(
                                strength
                                        * (1 - VARIANCE * world.random().nextDouble())
                                        * 100
                                        / (100 + armor)));
    }

    private void recover(ServerPlayer player) {
        if (player.isAlive()) {
            change(player, RECOVERY);
            for (var vital : List.of(Vital.STAMINA, Vital.MANA)) {
                if (player.change(vital, RECOVERY) != 0) {
                    Announce.vital(player, vital);
                }
            }
        }
        entered(player);
    }
}
