package org.ispar.practice.character;

import java.util.List;
import java.util.function.Function;
import org.ispar.core.terms.Attribute;
import org.ispar.core.terms.ChatType;
import org.ispar.core.terms.IntProperty;
import org.ispar.core.terms.LongProperty;
import org.ispar.core.terms.PlayScript;
import org.ispar.core.terms.Skill;
import org.ispar.core.terms.Sound;
import org.ispar.core.terms.Vital;
import org.ispar.core.value.Named;
import org.ispar.practice.describe.Announce;
import org.ispar.practice.describe.ChatWording;
import org.ispar.practice.describe.PlayerDescriptions;
import org.ispar.practice.rules.GameRule;
import org.ispar.practice.truth.CharacterStats;
import org.ispar.practice.truth.ServerPlayer;
import org.ispar.protocol.message.GameAction;
import org.ispar.protocol.message.player.RaiseAttribute;
import org.ispar.protocol.message.player.RaiseSkill;
import org.ispar.protocol.message.player.RaiseVital;
import org.ispar.protocol.message.player.TrainSkill;
import org.ispar.protocol.message.property.PrivateUpdateAttribute;
import org.ispar.protocol.message.property.PrivateUpdateSkill;
import org.ispar.protocol.message.property.PrivateUpdateVital;

/** Earning experience and spending it. As on ACE, a raise that can't be afforded gets no answer. */
public final class ExperienceRules implements GameRule {
    private final Function<ServerPlayer, List<ServerPlayer>> sharers;

    /** {@code sharers} gives those who divide what a player earns, that player among them. */
    public ExperienceRules(Function<ServerPlayer, List<ServerPlayer>> sharers) {
        this.sharers = sharers;
    }

    @Override
    public boolean handle(ServerPlayer player, GameAction action) {
        switch (action) {
            case RaiseAttribute(var attribute, long experience)
                    when CharacterStats.ATTRIBUTES.contains(attribute) ->
                    raise(player, attribute, experience);
            case RaiseVital(var vital, long experience)
                    when CharacterStats.VITALS.contains(vital.current()) ->
                    raise(player, vital.current(), experience);
            case RaiseSkill(var skill, long experience)
                    when CharacterStats.SKILLS.contains(skill) ->
                    raise(player, skill, experience);
            case TrainSkill request ->
                    player.hear(
                            "Failed to train "
                                    + ChatWording.title(request.skill())
                                    + "! You now have 0 credits available.",
                            ChatType.ADVANCEMENT);
            default -> {
                return false;
            }
        }
        return true;
    }

    public void reward(ServerPlayer earner, long experience) {
        var players = sharers.apply(earner);
        players.forEach(player -> grant(player, experience / players.size()));
    }

    public static void grant(ServerPlayer player, long experience) {
        var stats = player.stats();
        int level = stats.level();
        stats.earn(experience);
        Announce.property(player, LongProperty.TOTAL_EXPERIENCE, stats.totalExperience());
        Announce.property(player, LongProperty.AVAILABLE_EXPERIENCE, stats.freeExperience());
        if (stats.level() > level) {
            Announce.property(player, IntProperty.LEVEL, stats.level());
            player.hear("You are now level " + stats.level() + "!", ChatType.ADVANCEMENT);
            Announce.effect(player, PlayScript.LEVEL_UP);
        }
    }

    private static void raise(ServerPlayer player, Named trait, long experience) {
        var stats = player.stats();
        int ranks = stats.ranks(trait);

        if (!stats.invest(trait, experience)) {
            return;
        }

        Announce.property(player, LongProperty.AVAILABLE_EXPERIENCE, stats.freeExperience());
        int base = announce(player, trait);
        if (stats.ranks(trait) > ranks) {
            player.hear(
                    "Your base "
                            + ChatWording.title(trait)
                            + (trait instanceof Skill ? " skill" : "")
                            + " is now "
                            + base
                            + "!",
                    ChatType.ADVANCEMENT);
            Announce.sound(player, Sound.RAISE_TRAIT);
        }
    }

    /** Sends the new state of an attribute, vital or skill, and returns its base value. */
    private static int announce(ServerPlayer player, Named trait) {
        var counters = player.counters();
        if (trait instanceof Attribute attribute) {
            player.send(
                    new PrivateUpdateAttribute(
                            counters.nextOfProperty(attribute),
                            attribute,
                            PlayerDescriptions.attribute(player, attribute)));
            return player.stats().base(attribute);
        }
        if (trait instanceof Vital vital) {
            player.send(
                    new PrivateUpdateVital(
                            counters.nextOfProperty(vital.maximum()),
                            vital.maximum(),
                            PlayerDescriptions.vital(player, vital)));
            return player.stats().base(vital);
        }
        var skill = (Skill) trait;
        player.send(
                new PrivateUpdateSkill(
                        counters.nextOfProperty(skill),
                        skill,
                        PlayerDescriptions.skill(player, skill)));
        return player.stats().base(skill);
    }
}
