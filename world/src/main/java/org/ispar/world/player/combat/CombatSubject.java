package org.ispar.world.player.combat;

import java.util.concurrent.TimeUnit;
import org.ispar.core.terms.BodyPart;
import org.ispar.core.terms.DamageType;
import org.ispar.core.terms.IntProperty;
import org.ispar.protocol.message.GameEvent;
import org.ispar.protocol.message.ServerMessage;
import org.ispar.protocol.message.chat.SystemChat;
import org.ispar.protocol.message.combat.KillerNotification;
import org.ispar.protocol.message.combat.PlayerEvaded;
import org.ispar.protocol.message.combat.TargetEvaded;
import org.ispar.protocol.message.combat.VictimNotification;
import org.ispar.protocol.message.property.PropertyChange;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.events.AttackEvaded;
import org.ispar.world.events.CreatureKilled;
import org.ispar.world.events.DamageDealt;
import org.ispar.world.events.DamageTaken;
import org.ispar.world.events.PlayerDied;
import org.ispar.world.subject.StateKey;
import org.ispar.world.subject.Subject;
import org.ispar.world.subject.SubjectContext;

/** Turns the server's reports of a fight into events. */
public final class CombatSubject implements Subject {

    /** The messages of one death come together, and nobody dies twice in this time. */
    private static final long ONE_DEATH_NANOS = TimeUnit.SECONDS.toNanos(2);

    private static final StateKey<Long> SAME_DEATH_UNTIL_NANOS = new StateKey<>(Long.MIN_VALUE);

    @Override
    public void apply(GameEvent event, SubjectContext context) {
        switch (event) {
            case org.ispar.protocol.message.combat.DamageDealt hit ->
                    context.emit(world ->
                            new DamageDealtEvent(
                                    world,
                                    hit.defender(),
                                    hit.damage(),
                                    hit.damageType(),
                                    hit.critical()));
            case org.ispar.protocol.message.combat.DamageTaken hit ->
                    context.emit(world ->
                            new DamageTakenEvent(
                                    world,
                                    hit.attacker(),
                                    hit.damage(),
                                    hit.damageType(),
                                    hit.critical(),
                                    hit.location()));
            case TargetEvaded miss ->
                    context.emit(world -> new AttackEvadedEvent(world, miss.defender(), false));
            case PlayerEvaded miss ->
                    context.emit(world -> new AttackEvadedEvent(world, miss.attacker(), true));
            case KillerNotification kill ->
                    context.emit(world -> new CreatureKilledEvent(world, kill.text()));
            case VictimNotification death -> died(death.text(), context);
            default -> {}
        }
    }

    /** A suicide has no notification: only the count of deaths shows it. */
    @Override
    public void apply(ServerMessage message, SubjectContext context) {
        if (message instanceof PropertyChange.OfInt change
                && change.key().equals(IntProperty.NUM_DEATHS)) {
            died("You have died.", context);
        } else if (message instanceof SystemChat chat) {
            SpellReports.read(chat, context);
        }
    }

    private static void died(String text, SubjectContext context) {
        if (context.nowNanos() >= context.get(SAME_DEATH_UNTIL_NANOS)) {
            context.set(SAME_DEATH_UNTIL_NANOS, context.nowNanos() + ONE_DEATH_NANOS);
            context.emit(world -> new PlayerDiedEvent(world, text));
        }
    }

    private record DamageDealtEvent(
            WorldSnapshot world,
            String targetName,
            int amount,
            DamageType damageType,
            boolean isCritical)
            implements DamageDealt {}

    private record DamageTakenEvent(
            WorldSnapshot world,
            String attackerName,
            int amount,
            DamageType damageType,
            boolean isCritical,
            BodyPart bodyPart)
            implements DamageTaken {}

    private record AttackEvadedEvent(WorldSnapshot world, String opponentName, boolean playerEvaded)
            implements AttackEvaded {}

    private record CreatureKilledEvent(WorldSnapshot world, String text)
            implements CreatureKilled {}

    private record PlayerDiedEvent(WorldSnapshot world, String text) implements PlayerDied {}
}
