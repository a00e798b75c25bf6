package org.ispar.client.bot;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import org.ispar.client.Action;
import org.ispar.client.Book;
import org.ispar.client.NewCharacter;
import org.ispar.client.abilities.Account;
import org.ispar.client.abilities.Advancement;
import org.ispar.client.abilities.Allegiances;
import org.ispar.client.abilities.Chat;
import org.ispar.client.abilities.Choices;
import org.ispar.client.abilities.Fellowships;
import org.ispar.client.abilities.RawSending;
import org.ispar.client.abilities.Trading;
import org.ispar.client.abilities.Writing;
import org.ispar.core.terms.Attribute;
import org.ispar.core.terms.CharacterOption;
import org.ispar.core.terms.ChatChannel;
import org.ispar.core.terms.ChatRoom;
import org.ispar.core.terms.ChatType;
import org.ispar.core.terms.Skill;
import org.ispar.core.terms.Vital;
import org.ispar.core.value.Bytes;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.objects.ClientObject;
import org.ispar.world.player.Allegiance;
import org.ispar.world.player.AttributeLevel;
import org.ispar.world.player.Confirmation;
import org.ispar.world.player.Fellowship;
import org.ispar.world.player.Friend;
import org.ispar.world.player.SkillLevel;
import org.ispar.world.player.Trade;
import org.ispar.world.player.VitalLevel;

/**
 * The bot's methods for its account, its character and other players, each passed to its subject.
 */
interface SocialMethods
        extends Account,
                Advancement,
                Allegiances,
                Chat,
                Choices,
                Fellowships,
                RawSending,
                Trading,
                Writing {
    BotSubjects subjects();

    @Override
    default boolean isConnected() {
        return subjects().account.isConnected();
    }

    @Override
    default Duration silence() {
        return subjects().account.silence();
    }

    @Override
    default boolean isServerSilent() {
        return subjects().account.isServerSilent();
    }

    @Override
    default Optional<String> serverName() {
        return subjects().account.serverName();
    }

    @Override
    default List<String> characters() {
        return subjects().account.characters();
    }

    @Override
    default List<String> deletedCharacters() {
        return subjects().account.deletedCharacters();
    }

    @Override
    default Action<WorldSnapshot> createCharacter(NewCharacter character) {
        return subjects().account.createCharacter(character);
    }

    @Override
    default Action<WorldSnapshot> deleteCharacter(String name) {
        return subjects().account.deleteCharacter(name);
    }

    @Override
    default Action<WorldSnapshot> restoreCharacter(String name) {
        return subjects().account.restoreCharacter(name);
    }

    @Override
    default Action<WorldSnapshot> enter(String character) {
        return subjects().account.enter(character);
    }

    @Override
    default Action<WorldSnapshot> logOff() {
        return subjects().account.logOff();
    }

    @Override
    default Action<WorldSnapshot> reconnect() {
        return subjects().account.reconnect();
    }

    @Override
    default Action<AttributeLevel> raise(Attribute attribute, long experience) {
        return subjects().character.raise(attribute, experience);
    }

    @Override
    default Action<VitalLevel> raise(Vital vital, long experience) {
        return subjects().character.raise(vital, experience);
    }

    @Override
    default Action<SkillLevel> raise(Skill skill, long experience) {
        return subjects().character.raise(skill, experience);
    }

    @Override
    default Action<SkillLevel> train(Skill skill) {
        return subjects().character.train(skill);
    }

    @Override
    default OptionalLong costToRaise(Attribute attribute) {
        return subjects().character.costToRaise(attribute);
    }

    @Override
    default OptionalLong costToRaise(Attribute attribute, int ranks) {
        return subjects().character.costToRaise(attribute, ranks);
    }

    @Override
    default OptionalLong costToRaise(Vital vital) {
        return subjects().character.costToRaise(vital);
    }

    @Override
    default OptionalLong costToRaise(Vital vital, int ranks) {
        return subjects().character.costToRaise(vital, ranks);
    }

    @Override
    default OptionalLong costToRaise(Skill skill) {
        return subjects().character.costToRaise(skill);
    }

    @Override
    default OptionalLong costToRaise(Skill skill, int ranks) {
        return subjects().character.costToRaise(skill, ranks);
    }

    @Override
    default OptionalLong experienceForLevel(int level) {
        return subjects().character.experienceForLevel(level);
    }

    @Override
    default OptionalInt costToTrain(Skill skill) {
        return subjects().character.costToTrain(skill);
    }

    @Override
    default Action<WorldSnapshot> swearAllegiance(ClientObject patron) {
        return subjects().allegiance.swearAllegiance(patron);
    }

    @Override
    default Action<WorldSnapshot> breakAllegiance(Allegiance.Member member) {
        return subjects().allegiance.breakAllegiance(member);
    }

    @Override
    default Action<Optional<Allegiance>> queryAllegiance() {
        return subjects().allegiance.queryAllegiance();
    }

    @Override
    default Action<Allegiance> queryAllegiance(String member) {
        return subjects().allegiance.queryAllegiance(member);
    }

    @Override
    default Action<WorldSnapshot> say(String text) {
        return subjects().chat.say(text);
    }

    @Override
    default Action<WorldSnapshot> say(ChatChannel channel, String text) {
        return subjects().chat.say(channel, text);
    }

    @Override
    default Action<WorldSnapshot> say(ChatRoom room, String text) {
        return subjects().chat.say(room, text);
    }

    @Override
    default Action<WorldSnapshot> sayWithPoses(String text) {
        return subjects().chat.sayWithPoses(text);
    }

    @Override
    default Action<WorldSnapshot> tell(String name, String text) {
        return subjects().chat.tell(name, text);
    }

    @Override
    default Action<WorldSnapshot> tell(ClientObject creature, String text) {
        return subjects().chat.tell(creature, text);
    }

    @Override
    default Action<WorldSnapshot> retell(String text) {
        return subjects().chat.retell(text);
    }

    @Override
    default Optional<String> lastTeller() {
        return subjects().chat.lastTeller();
    }

    @Override
    default Action<WorldSnapshot> reply(String text) {
        return subjects().chat.reply(text);
    }

    @Override
    default Action<WorldSnapshot> reply(ChatChannel channel, String text) {
        return subjects().chat.reply(channel, text);
    }

    @Override
    default Action<WorldSnapshot> emote(String text) {
        return subjects().chat.emote(text);
    }

    @Override
    default Action<WorldSnapshot> pose(String name) {
        return subjects().chat.pose(name);
    }

    @Override
    default List<String> poses() {
        return subjects().chat.poses();
    }

    @Override
    default Action<WorldSnapshot> setAway(boolean away) {
        return subjects().chat.setAway(away);
    }

    @Override
    default Action<WorldSnapshot> setAwayMessage(String text) {
        return subjects().chat.setAwayMessage(text);
    }

    @Override
    default Action<String> serverCommand(String line) {
        return subjects().chat.serverCommand(line);
    }

    @Override
    default Action<Friend> addFriend(String name) {
        return subjects().chat.addFriend(name);
    }

    @Override
    default Action<WorldSnapshot> removeFriend(String name) {
        return subjects().chat.removeFriend(name);
    }

    @Override
    default Action<WorldSnapshot> clearFriends() {
        return subjects().chat.clearFriends();
    }

    @Override
    default Action<WorldSnapshot> squelch(String name) {
        return subjects().chat.squelch(name);
    }

    @Override
    default Action<WorldSnapshot> unsquelch(String name) {
        return subjects().chat.unsquelch(name);
    }

    @Override
    default Action<WorldSnapshot> setSquelched(String name, ChatType type, boolean squelched) {
        return subjects().chat.setSquelched(name, type, squelched);
    }

    @Override
    default Action<WorldSnapshot> setAccountSquelched(String name, boolean squelched) {
        return subjects().chat.setAccountSquelched(name, squelched);
    }

    @Override
    default Action<WorldSnapshot> setFiltered(ChatType type, boolean filtered) {
        return subjects().chat.setFiltered(type, filtered);
    }

    @Override
    default Action<WorldSnapshot> answer(Confirmation question, boolean yes) {
        return subjects().confirmations.answer(question, yes);
    }

    @Override
    default Action<WorldSnapshot> setOption(CharacterOption option, boolean on) {
        return subjects().character.setOption(option, on);
    }

    @Override
    default Action<Fellowship> createFellowship(String name) {
        return subjects().fellowship.createFellowship(name);
    }

    @Override
    default Action<WorldSnapshot> recruit(ClientObject player) {
        return subjects().fellowship.recruit(player);
    }

    @Override
    default Action<WorldSnapshot> dismiss(Fellowship.Member member) {
        return subjects().fellowship.dismiss(member);
    }

    @Override
    default Action<WorldSnapshot> makeLeader(Fellowship.Member member) {
        return subjects().fellowship.makeLeader(member);
    }

    @Override
    default Action<WorldSnapshot> setFellowshipOpen(boolean open) {
        return subjects().fellowship.setFellowshipOpen(open);
    }

    @Override
    default Action<WorldSnapshot> watchFellowship(boolean watching) {
        return subjects().fellowship.watchFellowship(watching);
    }

    @Override
    default Action<WorldSnapshot> quitFellowship() {
        return subjects().fellowship.quitFellowship();
    }

    @Override
    default Action<WorldSnapshot> disbandFellowship() {
        return subjects().fellowship.disbandFellowship();
    }

    @Override
    default Action<WorldSnapshot> sendMessage(int opcode, Bytes body) {
        return subjects().raw.sendMessage(opcode, body);
    }

    @Override
    default Action<WorldSnapshot> sendAction(int type, Bytes body) {
        return subjects().raw.sendAction(type, body);
    }

    @Override
    default Action<Trade> openTrade(ClientObject partner) {
        return subjects().trade.openTrade(partner);
    }

    @Override
    default Action<WorldSnapshot> offer(ClientObject item) {
        return subjects().trade.offer(item);
    }

    @Override
    default Action<WorldSnapshot> acceptTrade() {
        return subjects().trade.acceptTrade();
    }

    @Override
    default Action<WorldSnapshot> declineTrade() {
        return subjects().trade.declineTrade();
    }

    @Override
    default Action<WorldSnapshot> resetTrade() {
        return subjects().trade.resetTrade();
    }

    @Override
    default Action<WorldSnapshot> closeTrade() {
        return subjects().trade.closeTrade();
    }

    @Override
    default Action<Book> read(ClientObject book) {
        return subjects().books.read(book);
    }

    @Override
    default Action<Book> addPage(ClientObject book, String text) {
        return subjects().books.addPage(book, text);
    }

    @Override
    default Action<Book> writePage(ClientObject book, int page, String text) {
        return subjects().books.writePage(book, page, text);
    }

    @Override
    default Action<Book> deletePage(ClientObject book, int page) {
        return subjects().books.deletePage(book, page);
    }

    @Override
    default Action<WorldSnapshot> inscribe(ClientObject item, String text) {
        return subjects().books.inscribe(item, text);
    }
}
