package org.ispar.world.retelling;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ispar.core.terms.Attribute;
import org.ispar.core.terms.Coverage;
import org.ispar.core.terms.Skill;
import org.ispar.core.terms.Vital;
import org.ispar.core.wire.Table;
import org.ispar.core.wire.terms.SlotKind;
import org.ispar.protocol.message.fellowship.FellowBuilder;
import org.ispar.protocol.message.fellowship.FellowshipDataBuilder;
import org.ispar.protocol.message.fellowship.FellowshipUpdate;
import org.ispar.protocol.message.inventory.ContentEntry;
import org.ispar.protocol.message.magic.EnchantmentData;
import org.ispar.protocol.message.magic.EnchantmentDataBuilder;
import org.ispar.protocol.message.magic.UpdateEnchantments;
import org.ispar.protocol.message.player.AttributeSetBuilder;
import org.ispar.protocol.message.player.PlayerDescription;
import org.ispar.protocol.message.player.PlayerOptions;
import org.ispar.protocol.message.player.PlayerOptionsBuilder;
import org.ispar.protocol.message.player.Qualities;
import org.ispar.protocol.message.player.QualitiesBuilder;
import org.ispar.protocol.message.player.Shortcut;
import org.ispar.protocol.message.property.AttributeState;
import org.ispar.protocol.message.property.SkillState;
import org.ispar.protocol.message.property.VitalState;
import org.ispar.protocol.message.social.FriendsChange;
import org.ispar.protocol.message.social.FriendsUpdate;
import org.ispar.protocol.message.trade.TradeAccepted;
import org.ispar.protocol.message.trade.TradeItemAdded;
import org.ispar.protocol.message.trade.TradeRegistered;
import org.ispar.protocol.message.trade.TradeSide;
import org.ispar.world.model.Snapshot;
import org.ispar.world.objects.table.Holdings;
import org.ispar.world.player.state.ActiveSpell;
import org.ispar.world.player.state.FellowshipState;
import org.ispar.world.player.state.PlayerSettings;
import org.ispar.world.player.state.PlayerState;
import org.ispar.world.player.state.TradeState;
import org.ispar.world.store.PropertyBag;

/** The player's own state, as its description and the events that follow it. */
final class Sheets {
    /** What every spell in a player's book has for its chance of being cast. */
    private static final float KNOWN = 2;

    private Sheets() {}

    static PlayerDescription describe(Snapshot world) {
        var player = world.state();
        var row = world.index().row(player.guid());
        var held = world.index().holdings(player.guid());
        var equipment =
                held.wielded().stream()
                        .map(guid ->
                                new PlayerDescription.Equipped(
                                        guid,
                                        world.index().placeOf(guid).location(),
                                        Coverage.of(0)))
                        .toList();
        return new PlayerDescription(
                WireTables.of(row == null ? PropertyBag.EMPTY : row.told()),
                qualities(player),
                options(player.preferences()),
                contents(held),
                equipment);
    }

    static List<ContentEntry> contents(Holdings held) {
        return Stream.concat(
                        held.items().stream().map(guid -> new ContentEntry(guid, SlotKind.ITEM)),
                        held.packs().stream().map(guid -> new ContentEntry(guid, SlotKind.PACK)))
                .toList();
    }

    static void tellTheRest(PlayerState player, long nowNanos, Teller teller) {
        var enchantments =
                player.magic().enchantments().stream().map(spell -> asOf(spell, nowNanos)).toList();
        if (!enchantments.isEmpty()) {
            teller.event(new UpdateEnchantments(enchantments));
        }
        var friends =
                player.company().friends().stream()
                        .map(friend ->
                                new FriendsUpdate.Friend(
                                        friend.guid(),
                                        friend.isOnline(),
                                        false,
                                        friend.name(),
                                        List.of(),
                                        List.of()))
                        .toList();
        if (!friends.isEmpty()) {
            teller.event(new FriendsUpdate(friends, FriendsChange.FULL_LIST));
        }
        if (player.company().fellowship() != null) {
            teller.event(fellowship(player.company().fellowship()));
        }
        if (player.dealings().trade() != null) {
            tell(player.dealings().trade(), teller);
        }
    }

    private static Qualities qualities(PlayerState player) {
        var abilities = player.abilities();
        var attributes =
                new AttributeSetBuilder()
                        .strength((AttributeState) abilities.get(Attribute.STRENGTH))
                        .endurance((AttributeState) abilities.get(Attribute.ENDURANCE))
                        .quickness((AttributeState) abilities.get(Attribute.QUICKNESS))
                        .coordination((AttributeState) abilities.get(Attribute.COORDINATION))
                        .focus((AttributeState) abilities.get(Attribute.FOCUS))
                        .self((AttributeState) abilities.get(Attribute.SELF))
                        .health((VitalState) abilities.get(Vital.MAX_HEALTH))
                        .stamina((VitalState) abilities.get(Vital.MAX_STAMINA))
                        .mana((VitalState) abilities.get(Vital.MAX_MANA));
        var spells =
                player.magic().spellbook().stream().map(spell -> Map.entry(spell, KNOWN)).toList();
        return new QualitiesBuilder()
                .hasHealth(true)
                .attributes(attributes.build())
                .skills(WireTables.of(abilities, Skill.class, SkillState.class::cast))
                .spellbook(new Table<>(WireTables.BUCKETS, spells))
                .build();
    }

    private static PlayerOptions options(PlayerSettings preferences) {
        var slots = preferences.shortcuts();
        var shortcuts =
                IntStream.range(0, slots.size())
                        .filter(slot -> !slots.get(slot).isNone())
                        .mapToObj(slot -> new Shortcut(slot, slots.get(slot)))
                        .toList();
        return new PlayerOptionsBuilder()
                .options(preferences.switches().first())
                .moreOptions(preferences.switches().second())
                .shortcuts(shortcuts)
                .spellBars(preferences.spellBars())
                .build();
    }

    private static EnchantmentData asOf(ActiveSpell spell, long nanos) {
        return new EnchantmentDataBuilder(spell.told()).startTime(-spell.ageAt(nanos)).build();
    }

    private static FellowshipUpdate fellowship(FellowshipState party) {
        var members =
                party.members().stream()
                        .map(member ->
                                Map.entry(
                                        member.guid(),
                                        new FellowBuilder()
                                                .name(member.name())
                                                .level(member.level())
                                                .health(member.vital(Vital.HEALTH))
                                                .maxHealth(member.vital(Vital.MAX_HEALTH))
                                                .stamina(member.vital(Vital.STAMINA))
                                                .maxStamina(member.vital(Vital.MAX_STAMINA))
                                                .mana(member.vital(Vital.MANA))
                                                .maxMana(member.vital(Vital.MAX_MANA))
                                                .build()))
                        .toList();
        return new FellowshipUpdate(
                new FellowshipDataBuilder()
                        .members(new Table<>(WireTables.BUCKETS, members))
                        .name(party.name())
                        .leader(party.leader())
                        .shareExperience(party.sharesExperience())
                        .open(party.isOpen())
                        .departed(new Table<>(WireTables.BUCKETS, List.of()))
                        .build());
    }

    private static void tell(TradeState trade, Teller teller) {
        teller.event(new TradeRegistered(teller.player(), trade.partner(), 0));
        trade.offered().forEach(item -> teller.event(new TradeItemAdded(item, TradeSide.SELF, 0)));
        trade.partnerOffered()
                .forEach(item -> teller.event(new TradeItemAdded(item, TradeSide.PARTNER, 0)));
        if (trade.isAccepted()) {
            teller.event(new TradeAccepted(teller.player()));
        }
        if (trade.isAcceptedByPartner()) {
            teller.event(new TradeAccepted(trade.partner()));
        }
    }
}
