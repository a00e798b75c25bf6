package org.ispar.practice.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Set;
import org.ispar.core.terms.CharacterOption;
import org.ispar.core.wire.terms.CharacterError;
import org.ispar.core.wire.terms.CreationResult;
import org.ispar.practice.assets.catalogue.PracticeSpell;
import org.ispar.practice.control.TrueObject;
import org.ispar.practice.testing.Playground;
import org.ispar.protocol.message.login.AccountBanned;
import org.ispar.protocol.message.login.AccountBoot;
import org.ispar.protocol.message.login.CharacterRefused;
import org.ispar.protocol.message.login.CreationResponse;
import org.ispar.protocol.message.login.DeleteCharacter;
import org.ispar.protocol.message.login.EnterWorld;
import org.ispar.protocol.message.login.LogOff;
import org.ispar.protocol.message.login.RestoreCharacter;
import org.ispar.protocol.message.magic.AddToSpellBar;
import org.ispar.protocol.message.object.CreateObject;
import org.ispar.protocol.message.object.DeleteObject;
import org.ispar.protocol.message.patch.DatInterrogationResponse;
import org.ispar.protocol.message.player.AddShortcut;
import org.ispar.protocol.message.player.Ping;
import org.ispar.protocol.message.player.PlayerDescription;
import org.ispar.protocol.message.player.Pong;
import org.ispar.protocol.message.player.RemoveShortcut;
import org.ispar.protocol.message.player.SetOption;
import org.ispar.protocol.message.player.Shortcut;
import org.ispar.protocol.packet.LoginRequest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ServerLoginTest {
    private final Playground playground =
            new Playground(ServerOptions.DEFAULT.withMaxSessions(2).withBanned(Set.of("Rogue")));

    @Test
    void aNewAccountGetsAFurnishedCharacterInAVillageOfSixtyThings() {
        var alice = playground.connect("ALICE");
        assertThat(alice.characters().account()).isEqualTo("alice");

        var answers = alice.enter().take();

        assertThat(answers.created())
                .startsWith("Alice")
                .contains("Bronze Sword", "Pack", "Healing Kit", "Field Rat");
        assertThat(answers.all(CreateObject.class))
                .filteredOn(create -> create.physics().position() != null)
                .hasSizeGreaterThan(60);
        assertThat(answers.all(CreateObject.class))
                .extracting(CreateObject::guid)
                .containsExactlyInAnyOrderElementsOf(
                        playground.control().knownTo(alice.guid()).stream()
                                .map(TrueObject::guid)
                                .toList());
        assertThat(answers.only(PlayerDescription.class).options().shortcuts()).hasSize(5);
    }

    @Test
    void aWrongPasswordIsBootedAndLeavesTheOwnerAlone() {
        var owner = playground.enter("alice");

        assertThat(
                        playground
                                .connect(LoginRequest.of("alice", "guess", 0))
                                .take()
                                .only(AccountBoot.class)
                                .reason())
                .contains("password");
        assertThat(owner.act(new Ping()).take().all(Pong.class)).hasSize(1);
    }

    @Test
    void aSecondLoginIsRefusedAndDropsTheFirstSoThatAThirdWorks() {
        var first = playground.enter("alice");
        var second = playground.connect("alice");

        assertThat(first.take().only(CharacterRefused.class).error())
                .isEqualTo(CharacterError.ACCOUNT_IN_USE);
        assertThat(second.take().only(CharacterRefused.class).error())
                .isEqualTo(CharacterError.ACCOUNT_IN_USE);
        assertThat(playground.enter("alice").self().instance()).isEqualTo(2);
    }

    @Test
    void aFullServerSaysSo() {
        playground.connect("alice");
        playground.connect("bob");

        assertThat(playground.connect("carol").take().only(CharacterRefused.class).error())
                .isEqualTo(CharacterError.SERVER_FULL);
    }

    @Test
    void aBannedAccountIsToldForHowLong() {
        assertThat(playground.connect("rogue").take().only(AccountBanned.class).secondsLeft())
                .isPositive();
    }

    @Test
    void anotherClientVersionIsBooted() {
        var old =
                playground.connect(
                        new LoginRequest(
                                "1801", LoginRequest.BY_PASSWORD, 0, 0, "alice", "", "secret"));

        assertThat(old.take().only(AccountBoot.class).reason()).contains("version");
    }

    @ParameterizedTest
    @CsvSource({
        "2072, 982, 994, 0xF7EA",
        "2072, 0, 994, 0xF7EA",
        "1, 1, 1, 0xF7EA",
        "2000, 982, 994, 0xF7DC",
        "2073, 982, 994, 0xF7DC"
    })
    void onlyThePracticeDatsAndTheFinalRetailOnesAreLetIn(
            int portal, int cell, int language, String answer) {
        var alice = playground.connect("alice");
        alice.take();

        assertThat(
                        alice.send(DatInterrogationResponse.claiming(portal, cell, language))
                                .take()
                                .codes())
                .containsExactly(answer);
    }

    @Test
    void aDeletedCharacterCannotEnterUntilItIsRestored() {
        var alice = playground.connect("alice");
        var guid = alice.characters().characters().getFirst().guid();

        alice.send(new DeleteCharacter("alice", 0));
        assertThat(
                        alice.send(new EnterWorld(guid, "alice"))
                                .take()
                                .only(CharacterRefused.class)
                                .error())
                .isEqualTo(CharacterError.ENTER_GAME_CHARACTER_NOT_OWNED);

        assertThat(
                        alice.send(new RestoreCharacter(guid, null, null))
                                .take()
                                .only(CreationResponse.class)
                                .result())
                .isEqualTo(CreationResult.OK);
        assertThat(alice.enter().guid()).isEqualTo(guid);
    }

    @Test
    void aCharacterKeepsItsPlaceAndItsSettingsFromOneLoginToTheNext() {
        var alice = playground.enter("alice");
        var there = alice.ahead(5);
        var shortcut = new Shortcut(17, alice.find("Apple"));
        var bolt = PracticeSpell.FLAME_BOLT.id();
        alice.stepTo(there)
                .act(new AddShortcut(shortcut))
                .act(new RemoveShortcut(0))
                .act(new AddToSpellBar(bolt, 0, 3))
                .act(new SetOption(CharacterOption.AUTO_REPEAT_ATTACKS, false));

        var options =
                alice.send(new LogOff(null)).enter().take().only(PlayerDescription.class).options();

        assertThat(alice.position()).isEqualTo(there);
        assertThat(options.shortcuts()).contains(shortcut).noneMatch(each -> each.slot() == 0);
        assertThat(options.spellBars().get(3)).containsExactly(bolt);
        assertThat(options.switches().isOn(CharacterOption.AUTO_REPEAT_ATTACKS)).isFalse();
    }

    @Test
    void aCrashedClientsCharacterStaysForAMinute() {
        var alice = playground.enter("alice");
        var bob = playground.enter("bob");
        alice.freeze();

        playground.pass(55);
        assertThat(alice.self().position()).isPresent();
        playground.pass(7);
        assertThat(bob.take().all(DeleteObject.class))
                .extracting(DeleteObject::guid)
                .contains(alice.guid());
    }

    @Test
    void clientsAreToldWhenTheServerGoesDown() {
        var alice = playground.enter("alice");

        playground.shutDown();

        assertThat(alice.take().only(CharacterRefused.class).error())
                .isEqualTo(CharacterError.SERVER_CRASH_1);
    }
}
