package org.ispar.world.player;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ispar.world.testing.TestWorld.worldWith;

import java.util.Optional;
import org.ispar.core.terms.ChatType;
import org.ispar.protocol.message.chat.SystemChat;
import org.ispar.world.events.SpellDamage;
import org.ispar.world.events.SpellDamageDealt;
import org.ispar.world.events.SpellDamageTaken;
import org.ispar.world.events.SpellResisted;
import org.ispar.world.testing.TestWorld;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The lines are in the forms that ACE writes. */
class SpellReportsTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            textBlock =
                    """
                    You singe Rat for 12 points with Dart I.| Rat| 12| HEALTH| Dart I| false
                    Critical hit! Overpower! Sneak Attack! You burn Out for Blood for 1200 points with Dr. Ash's Dart.| Out for Blood| 1200| HEALTH| Dr. Ash's Dart| true
                    You nick +Bo for 3 points with Dart I. Your critical hit was avoided with their augmentation!| +Bo| 3| HEALTH| Dart I| false
                    With Sap I you drain 7 points of mana from Rat.| Rat| 7| MANA| Sap I| false
                    With Surge you siphon 9 points of health from Rat!| Rat| 9| HEALTH| Surge| false
                    You scar Rat for 4 points of periodic nether damage!| Rat| 4| HEALTH| | false
                    """)
    void damageDealtIsRead(
            String line,
            String target,
            int amount,
            String vital,
            String spell,
            boolean isCritical) {
        var hit = hearing(line).onlyEvent(SpellDamageDealt.class);

        assertThat(hit.targetName()).isEqualTo(target);
        assertDamage(hit, amount, vital, spell, isCritical);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            textBlock =
                    """
                    Hedge Witch singes you for 12 points with Dart I.| Hedge Witch| 12| HEALTH| Dart I| false
                    Critical hit! Young Witch burns you for 90 points with Dart I.| Young Witch| 90| HEALTH| Dart I| true
                    Witch nicks you for 3 points with Dart I. Your augmentation allows you to avoid a critical hit!| Witch| 3| HEALTH| Dart I| false
                    Witch casts Tire I and drains 7 points of your stamina.| Witch| 7| STAMINA| Tire I| false
                    You lose 20 points of health due to Witch casting Leech I on you| Witch| 20| HEALTH| Leech I| false
                    You receive 4 points of periodic nether damage.| | 4| HEALTH| | false
                    """)
    void damageTakenIsRead(
            String line,
            String caster,
            int amount,
            String vital,
            String spell,
            boolean isCritical) {
        var hit = hearing(line).onlyEvent(SpellDamageTaken.class);

        assertThat(hit.casterName()).isEqualTo(Optional.ofNullable(caster));
        assertDamage(hit, amount, vital, spell, isCritical);
    }

    @ParameterizedTest
    @CsvSource({
        "Hedge Witch resists your spell, false",
        "You resist the spell cast by Hedge Witch, true"
    })
    void aResistIsRead(String line, boolean byPlayer) {
        assertThat(hearing(line).onlyEvent(SpellResisted.class))
                .extracting(SpellResisted::opponentName, SpellResisted::playerResisted)
                .containsExactly("Hedge Witch", byPlayer);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "With Mend I you restore 9 points of health to Bo.",
                "You cast Wind to Mana I on yourself and lose 50 points of stamina and also gain 45 points of mana",
                "You lose 9 points of health due to casting Gift I on Bo",
                "You singe Rat for 99999999999 points with Dart I."
            })
    void otherLinesAreNoDamage(String line) {
        assertThat(hearing(line).events(SpellDamage.class)).isEmpty();
    }

    @Test
    void theSameWordsInAnotherKindOfChatAreOnlyChat() {
        var world = worldWith().hear(new SystemChat("Rat resists your spell", ChatType.BROADCAST));

        assertThat(world.events(SpellResisted.class)).isEmpty();
    }

    private static void assertDamage(
            SpellDamage hit, int amount, String vital, String spell, boolean isCritical) {
        assertThat(hit)
                .extracting(
                        SpellDamage::amount,
                        it -> it.vital().toString(),
                        SpellDamage::spellName,
                        SpellDamage::isCritical)
                .containsExactly(amount, vital, Optional.ofNullable(spell), isCritical);
    }

    private static TestWorld hearing(String line) {
        return worldWith().hear(new SystemChat(line, ChatType.MAGIC));
    }
}
