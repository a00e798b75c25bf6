package org.ispar.system.magic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ispar.client.ActionException.Reason.IMPOSSIBLE;
import static org.ispar.client.ActionException.Reason.REFUSED;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.ispar.client.SpellComponent.Kind;
import org.ispar.client.abilities.Components;
import org.ispar.world.player.Enchantment;
import org.junit.jupiter.api.Test;

/** A mage buys just what each spell is said to need, and ACE lets it be cast. */
class PlayedComponentsTest extends MagicSession {
    private final Components components = bot.components();

    PlayedComponentsTest() {
        super("components");
    }

    @Test
    void whatIsSaidToBeNeededIsWhatAceAsksFor() {
        refillInSteps();
        cast("Brawn Self VI");
        components.clearWanted().await();
        assertThat(components.wanted()).isEmpty();

        buyWhatIsMissingAndCast(
                "Legacy of the Ox", "{Bronze Scarab=1, Taper B=1, Taper C=1, Taper E=1}");
        buyWhatIsMissingAndCast("Chant of Brawn Self", "{Glass Scarab=1, Taper A=1, Taper F=1}");

        // The character is now given foci, after which its coloured tapers no longer serve.
        assertThat(failure(REFUSED, ace.next().cast("Legacy of the Ox"))).contains("components");
        buyWhatIsMissingAndCast("Legacy of the Ox", "{Rainbow Taper=4}");

        want(2000, "Tin Scarab");
        assertThat(failure(REFUSED, components.refill()))
                .isEqualTo("That costs 20,000 pyreals, and you have 9,904.");
        var wanted = components.wanted();
        enterAgain();
        assertThat(components.wanted()).isEqualTo(wanted).hasSize(9);

        assertThat(components.neededFor(spell("Stone Homing"))).hasSize(5);
        bot.appraise(bot.self()).await();
        assertThat(ace.next().components().neededFor(spell("Stone Homing")))
                .as("once infused")
                .hasToString("{Tin Scarab=1, Rainbow Taper=1}");
    }

    @Test
    void nothingIsSentForWhatCannotBeDone() {
        var brine = components.named(" BRINE ").orElseThrow();

        failure(IMPOSSIBLE, components.want(brine, -1));
        failure(IMPOSSIBLE, components.want(brine, Components.MAX_WANTED + 1));
        failure(IMPOSSIBLE, components.refill(Set.of(Kind.POTION), -1));
        assertThat(failure(IMPOSSIBLE, components.refill())).contains("No shop is open");
    }

    private void refillInSteps() {
        var sixth = spell("Brawn Self VI");
        assertThat(components.missingFor(sixth))
                .hasToString(
                        "{Brass Scarab=1, Bogwort=1, Ground Flint=1, Brine=1, Reed Talisman=1, Taper G=2, Taper L=1}");
        assertThat(bot.bestSpell(sixth.family())).isEmpty();
        assertThat(failure(REFUSED, bot.cast(sixth.id()))).contains("components");
        want(2, "Brass Scarab");
        want(3, "Zinc Scarab");
        List.of("Bogwort", "Ground Flint", "Brine", "Reed Talisman").forEach(name -> want(4, name));
        want(2, "Taper G");
        want(1, "Taper L");
        bot.openShop(ace.thing("Odo the Apothecary")).await();

        var herbs = components.refill(Set.of(Kind.HERB), Long.MAX_VALUE).await();
        assertThat(herbs.bought()).hasToString("{Bogwort=4}");
        assertThat(herbs.lacking()).isEmpty();

        var thrifty = components.refill(EnumSet.allOf(Kind.class), 25).await();
        assertThat(thrifty.bought()).hasToString("{Brass Scarab=2, Ground Flint=2}");
        assertThat(thrifty.price()).isEqualTo(24);

        var rest = components.refill();
        var askedTwice = components.refill();
        assertThat(rest.await().lacking())
                .as("what the vendor doesn't sell")
                .hasToString("{Zinc Scarab=3}");
        assertThat(askedTwice.await().bought()).isEmpty();
        assertThat(bot.bestSpell(sixth.family())).contains(sixth);
    }

    private void buyWhatIsMissingAndCast(String name, String expected) {
        var missing = components.missingFor(spell(name));
        assertThat(missing).hasToString(expected);
        missing.forEach((component, count) -> components.want(component, count).await());

        assertThat(components.refill().await().bought()).isEqualTo(missing);
        cast(name);
    }

    private void cast(String name) {
        assertThat(ace.next().cast(name).await().player().enchantments())
                .extracting(Enchantment::spell)
                .contains(spell(name).id());
    }

    private void want(int count, String name) {
        components.want(components.named(name).orElseThrow(), count).await();
    }
}
