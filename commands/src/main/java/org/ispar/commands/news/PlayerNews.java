package org.ispar.commands.news;

import java.util.List;
import java.util.Optional;
import org.ispar.commands.json.HouseJson;
import org.ispar.commands.json.SocialJson;
import org.ispar.commands.json.WorldJson;
import org.ispar.commands.text.Names;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.events.AllegianceChanged;
import org.ispar.world.events.AllegianceMemberDescribed;
import org.ispar.world.events.ChannelListenersListed;
import org.ispar.world.events.ChannelsListed;
import org.ispar.world.events.ChatRoomsListed;
import org.ispar.world.events.EnchantmentAdded;
import org.ispar.world.events.EnchantmentRemoved;
import org.ispar.world.events.EnteredWorld;
import org.ispar.world.events.FriendsChanged;
import org.ispar.world.events.HouseChanged;
import org.ispar.world.events.LeftWorld;
import org.ispar.world.events.PositionForced;
import org.ispar.world.events.SelectionChanged;
import org.ispar.world.events.ShopChanged;
import org.ispar.world.events.ShortcutChanged;
import org.ispar.world.events.SquelchesChanged;
import org.ispar.world.events.TeleportStarted;
import org.ispar.world.events.TitleGained;
import org.ispar.world.events.VitalChanged;
import org.ispar.world.player.Enchantment;
import tools.jackson.core.JsonGenerator;

/** Changes of the character's own state, for scripts. Each event has the state after it. */
final class PlayerNews {
    static final List<Wording<?>> WORDINGS =
            List.of(
                    Wording.data(
                            "enteredWorld",
                            EnteredWorld.class,
                            (json, event) -> writeCharacter(json, event.world())),
                    Wording.data(
                            "leftWorld",
                            LeftWorld.class,
                            (json, event) -> writeCharacter(json, event.before())),
                    Wording.data("teleportStarted", TeleportStarted.class, (_, _) -> {}),
                    Wording.data(
                            "positionForced",
                            PositionForced.class,
                            (json, event) ->
                                    WorldJson.writePosition(
                                            json.writeName("position"), event.position())),
                    Wording.data("vitalChanged", VitalChanged.class, PlayerNews::vital),
                    Wording.data(
                            "enchantmentAdded",
                            EnchantmentAdded.class,
                            (json, event) -> write(json, event.enchantment())),
                    Wording.data(
                            "enchantmentRemoved",
                            EnchantmentRemoved.class,
                            (json, event) -> write(json, event.enchantment())),
                    Wording.data(
                            "selectionChanged",
                            SelectionChanged.class,
                            (json, event) ->
                                    event.object()
                                            .ifPresent(thing ->
                                                    ObjectNews.writeObject(json, event, thing))),
                    Wording.data("shortcutChanged", ShortcutChanged.class, PlayerNews::shortcut),
                    Wording.data(
                            "shopChanged",
                            ShopChanged.class,
                            (json, event) ->
                                    event.shop()
                                            .ifPresent(shop ->
                                                    json.writeStringProperty(
                                                            "vendor", shop.vendor().toString()))),
                    Wording.data(
                            "titleGained",
                            TitleGained.class,
                            (json, event) -> json.writeNumberProperty("id", event.title().value())),
                    Wording.data(
                            "houseChanged",
                            HouseChanged.class,
                            (json, event) ->
                                    event.after()
                                            .ifPresent(house ->
                                                    HouseJson.write(
                                                            json.writeName("house"), house))),
                    Wording.data(
                            "friendsChanged",
                            FriendsChanged.class,
                            (json, event) ->
                                    SocialJson.writeFriends(
                                            json.writeName("friends"), event.after())),
                    Wording.data("squelchesChanged", SquelchesChanged.class, PlayerNews::squelches),
                    Wording.data(
                            "allegianceChanged",
                            AllegianceChanged.class,
                            (json, event) ->
                                    SocialJson.writeAllegiance(
                                            json.writeName("allegiance"), event.after())),
                    Wording.data(
                            "allegianceMemberDescribed",
                            AllegianceMemberDescribed.class,
                            PlayerNews::member),
                    Wording.data(
                            "channelsListed",
                            ChannelsListed.class,
                            (json, event) ->
                                    SocialJson.writeTexts(json.writeName("names"), event.names())),
                    Wording.data(
                            "channelListenersListed",
                            ChannelListenersListed.class,
                            (json, event) ->
                                    SocialJson.writeTexts(json.writeName("names"), event.names())),
                    Wording.data(
                            "chatRoomsListed",
                            ChatRoomsListed.class,
                            (json, event) ->
                                    SocialJson.writeTexts(
                                            json.writeName("rooms"),
                                            event.rooms().stream().map(Names::key).toList())));

    private PlayerNews() {}

    private static void writeCharacter(JsonGenerator json, WorldSnapshot world) {
        json.writeStringProperty("guid", world.player().guid().toString())
                .writeStringProperty("name", world.player().name());
    }

    private static void vital(JsonGenerator json, VitalChanged change) {
        json.writeStringProperty("vital", Names.key(change.vital()))
                .writeNumberProperty("before", change.before().current())
                .writeNumberProperty("current", change.after().current())
                .writeNumberProperty("maximum", change.after().maximum());
    }

    private static void write(JsonGenerator json, Enchantment enchantment) {
        json.writeNumberProperty("id", enchantment.spell().value())
                .writeNumberProperty("layer", enchantment.layer())
                .writeNumberProperty("power", enchantment.power())
                .writeStringProperty("caster", enchantment.caster().toString());
        enchantment
                .cooldown()
                .ifPresent(cooldown -> json.writeNumberProperty("cooldown", cooldown));
        enchantment
                .timeLeft()
                .ifPresent(left -> json.writeNumberProperty("secondsLeft", left.toSeconds()));
    }

    private static void shortcut(JsonGenerator json, ShortcutChanged change) {
        json.writeNumberProperty("slot", change.slot());
        change.object().ifPresent(thing -> ObjectNews.writeObject(json, change, thing));
    }

    private static void squelches(JsonGenerator json, SquelchesChanged change) {
        SocialJson.writeSquelched(json.writeName("squelched"), change.after());
        SocialJson.writeTypes(json.writeName("filtered"), change.after().filtered());
    }

    private static void member(JsonGenerator json, AllegianceMemberDescribed event) {
        json.writeStringProperty("guid", event.member().toString());
        SocialJson.writeAllegiance(json.writeName("allegiance"), Optional.of(event.allegiance()));
    }
}
