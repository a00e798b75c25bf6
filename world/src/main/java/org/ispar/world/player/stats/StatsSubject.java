package org.ispar.world.player.stats;

import java.util.List;
import org.ispar.core.terms.Attribute;
import org.ispar.core.terms.Skill;
import org.ispar.core.terms.Vital;
import org.ispar.core.value.Named;
import org.ispar.protocol.message.GameEvent;
import org.ispar.protocol.message.ServerMessage;
import org.ispar.protocol.message.player.AttributeSetBuilder;
import org.ispar.protocol.message.player.PlayerDescription;
import org.ispar.protocol.message.player.PlayerOptionsBuilder;
import org.ispar.protocol.message.player.QualitiesBuilder;
import org.ispar.protocol.message.property.AttributeState;
import org.ispar.protocol.message.property.PrivateUpdateAttribute;
import org.ispar.protocol.message.property.PrivateUpdateSkill;
import org.ispar.protocol.message.property.PrivateUpdateVital;
import org.ispar.protocol.message.property.PrivateUpdateVitalLevel;
import org.ispar.protocol.message.property.PropertyChange;
import org.ispar.protocol.message.property.SkillState;
import org.ispar.protocol.message.property.VitalState;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.events.VitalChanged;
import org.ispar.world.player.VitalLevel;
import org.ispar.world.player.magic.MagicSubject;
import org.ispar.world.store.PropertyBag;
import org.ispar.world.store.WireTables;
import org.ispar.world.subject.PlayerState;
import org.ispar.world.subject.RetoldMessages;
import org.ispar.world.subject.StateKey;
import org.ispar.world.subject.Subject;
import org.ispar.world.subject.SubjectContext;
import org.ispar.world.subject.WorldVersion;

/** Follows the attributes, vitals and skills. */
public final class StatsSubject implements Subject {

    /** The state of each as the server sent it. A vital's is under its maximum. */
    public static final StateKey<PropertyBag> STATS = new StateKey<>(PropertyBag.EMPTY);

    private static final List<Vital> VITALS = List.of(Vital.HEALTH, Vital.STAMINA, Vital.MANA);

    @Override
    public void apply(GameEvent event, SubjectContext context) {
        if (event instanceof PlayerDescription description) {
            context.set(STATS, BaseStats.of(description.qualities()));
        }
    }

    @Override
    public void apply(ServerMessage message, SubjectContext context) {
        if (message instanceof PropertyChange change) {
            context.set(STATS, BaseStats.changed(context.get(STATS), change));
        }
    }

    @Override
    public void compare(WorldVersion before, WorldVersion after, SubjectContext context) {
        if (!before.isInWorld() || !mayChangeVitals(before, after)) {
            return;
        }
        var earlier = before.player();
        var later = after.player();
        for (var vital : VITALS) {
            var was = earlier.vital(vital);
            var now = later.vital(vital);
            if (was.current() != now.current() || was.maximum() != now.maximum()) {
                context.emit(world -> new VitalChangedEvent(world, vital, was, now));
            }
        }
    }

    @Override
    public void describe(
            PlayerState state, QualitiesBuilder qualities, PlayerOptionsBuilder options) {
        var stats = state.get(STATS);
        var attributes =
                new AttributeSetBuilder()
                        .strength((AttributeState) stats.get(Attribute.STRENGTH))
                        .endurance((AttributeState) stats.get(Attribute.ENDURANCE))
                        .quickness((AttributeState) stats.get(Attribute.QUICKNESS))
                        .coordination((AttributeState) stats.get(Attribute.COORDINATION))
                        .focus((AttributeState) stats.get(Attribute.FOCUS))
                        .self((AttributeState) stats.get(Attribute.SELF))
                        .health((VitalState) stats.get(Vital.MAX_HEALTH))
                        .stamina((VitalState) stats.get(Vital.MAX_STAMINA))
                        .mana((VitalState) stats.get(Vital.MAX_MANA));
        qualities
                .hasHealth(true)
                .attributes(attributes.build())
                .skills(WireTables.of(stats, Skill.class, SkillState.class::cast));
    }

    /** The description has the values. These updates bring their stamps. */
    @Override
    public void retell(WorldVersion world, RetoldMessages out) {
        var row = world.index().row(out.player());
        if (row != null) {
            row.stamps().forEach((key, stamp) -> retell(world.get(STATS), key, (int) stamp, out));
        }
    }

    private static void retell(PropertyBag stats, Named key, int stamp, RetoldMessages out) {
        switch (key) {
            case Attribute attribute ->
                    out.message(
                            new PrivateUpdateAttribute(
                                    stamp, attribute, BaseStats.attribute(stats, attribute)));
            case Skill skill ->
                    out.message(
                            new PrivateUpdateSkill(stamp, skill, BaseStats.skill(stats, skill)));
            case Vital vital when vital.equals(vital.maximum()) ->
                    out.message(
                            new PrivateUpdateVital(stamp, vital, BaseStats.vital(stats, vital)));
            case Vital vital ->
                    out.message(
                            new PrivateUpdateVitalLevel(
                                    stamp, vital, BaseStats.vital(stats, vital).current()));
            default -> {}
        }
    }

    /** A maximum also depends on spells, and on properties such as that for gear. */
    @SuppressWarnings("ReferenceEquality") // A version that has not changed is the same instance.
    private static boolean mayChangeVitals(WorldVersion before, WorldVersion after) {
        if (before.get(STATS) != after.get(STATS)
                || before.get(MagicSubject.ENCHANTMENTS) != after.get(MagicSubject.ENCHANTMENTS)) {
            return true;
        }
        var was = before.index().row(before.state().guid());
        var now = after.index().row(after.state().guid());
        return was != null && now != null && was.told() != now.told();
    }

    private record VitalChangedEvent(
            WorldSnapshot world, Vital vital, VitalLevel before, VitalLevel after)
            implements VitalChanged {}
}
