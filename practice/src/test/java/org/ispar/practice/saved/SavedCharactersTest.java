package org.ispar.practice.saved;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.Vital;
import org.ispar.practice.control.TrueObject;
import org.ispar.practice.testing.Playground;
import org.ispar.practice.testing.Visitor;
import org.ispar.protocol.message.appraisal.Appraise;
import org.ispar.protocol.message.book.Inscribe;
import org.ispar.protocol.message.inventory.Salvage;
import org.ispar.protocol.message.player.AddShortcut;
import org.ispar.protocol.message.player.RaiseVital;
import org.ispar.protocol.message.player.Shortcut;
import org.junit.jupiter.api.Test;

class SavedCharactersTest {
    private static final String WORDS = "For \"Mira\" \\ café\n[end]";

    private final Playground before = Playground.withoutStrollers();
    private final Visitor alice = before.enter("alice");

    @Test
    void aCharacterComesBackWithItsPlaceItsThingsAndItsShortcuts() throws SaveException {
        var ring = before.control().give(alice.guid(), "Silver Ring", 1);
        alice.act(new Salvage(alice.find("Ust"), List.of(ring)), 2);
        alice.act(new Inscribe(alice.find("Yew Bow"), WORDS), 1);
        alice.act(new AddShortcut(new Shortcut(11, alice.find("Salvage"))), 1);
        alice.stepTo(alice.ahead(3));
        before.control().setHealth(alice.guid(), 17);
        var saved = before.server().saveCharacters();

        var after = restored(saved);

        assertThat(after.server().saveCharacters()).isEqualTo(saved).doesNotContain("secret");
        var again = after.enter("alice");
        assertThat(again.position()).isEqualTo(alice.position());
        assertThat(again.self().health()).isEqualTo(17);
        assertThat(things(after, again.self())).isEqualTo(things(before, alice.self()));
        assertThat(after.control().shortcuts(again.guid()))
                .containsEntry(11, again.find("Salvage"));
        assertThat(again.act(new Appraise(again.find("Yew Bow"))).take().messages().toString())
                .contains(WORDS);
    }

    @Test
    void experienceAndWhatItWasSpentOnComeBack() throws SaveException {
        var rich =
                restored(
                        before.server()
                                .saveCharacters()
                                .replace("experience = 0", "experience = 5000"));
        var raised = rich.enter("alice").act(new RaiseVital(Vital.HEALTH, 1000), 1);
        assertThat(raised.self().maxHealth()).isGreaterThan(alice.self().maxHealth());

        var after = restored(rich.server().saveCharacters());

        assertThat(after.enter("alice").self().maxHealth()).isEqualTo(raised.self().maxHealth());
        assertThat(after.server().saveCharacters()).contains("experience = 5000");
    }

    @Test
    void whatNoCharacterCouldBeIsNamed() {
        var saved = before.server().saveCharacters();

        Map.of(
                        saved.replace("[end]", ""),
                        "cut short",
                        saved.replace("schema = 1", ""),
                        "'schema' is missing",
                        saved.replace("experience = 0", "experience = -1"),
                        "'experience'",
                        saved.replace("count = 1\n", "count = 0\n"),
                        "'count' can't be 0",
                        saved.replace("worn = false", "worn = true"),
                        "can't be worn",
                        saved.replace("[end]", "") + saved.replace("schema = 1", ""),
                        "twice")
                .forEach((text, words) ->
                        assertThatThrownBy(() -> restored(text))
                                .isInstanceOf(SaveException.class)
                                .hasMessageContaining(words));
    }

    @Test
    void anyOddValueIsRefusedOrCanBePlayed() {
        var saved = before.server().saveCharacters();
        var character =
                saved.substring(
                        0,
                        saved.indexOf(
                                "[[character.item]]", saved.indexOf("[[character.item]]") + 1));
        for (var number :
                Pattern.compile("(?<=[ \\[])-?[\\d.]+(?=[,\\]\\s])")
                        .matcher(character)
                        .results()
                        .toList()) {
            for (var odd : List.of("-7", "2000000000")) {
                var text =
                        character.substring(0, number.start())
                                + odd
                                + character.substring(number.end())
                                + "[end]";
                try {
                    assertThat(restored(text).enter("alice").guid()).isNotEqualTo(ObjectGuid.NONE);
                } catch (SaveException refusal) {
                    assertThat(refusal.getMessage()).isNotBlank();
                } catch (RuntimeException e) {
                    throw new AssertionError(text, e);
                }
            }
        }
    }

    private static Playground restored(String saved) throws SaveException {
        var playground = Playground.withoutStrollers();
        playground.server().restoreCharacters(saved);
        return playground;
    }

    private static List<Object> things(Playground playground, TrueObject holder) {
        return Stream.of(holder.equipment(), holder.items(), holder.packs())
                .flatMap(List::stream)
                .map(playground::truth)
                .<Object>map(thing ->
                        List.of(
                                thing.name(),
                                thing.stackSize(),
                                thing.value(),
                                thing.equippedAt(),
                                things(playground, thing)))
                .toList();
    }
}
