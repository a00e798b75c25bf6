package org.ispar.window.panels;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.ispar.client.bot.LiveBot;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.CharacterOption;
import org.ispar.core.terms.IntProperty;
import org.ispar.core.terms.ItemType;
import org.ispar.core.terms.UiEffects;
import org.ispar.protocol.message.property.PublicUpdateInt;
import org.ispar.window.panels.base.Cautions;
import org.ispar.world.objects.ClientObject;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Ways in which a player could lose a thing without meaning to. */
class LossesTest {
    @AutoClose private PanelDriver at;
    private int stamp = 1;

    @BeforeEach
    void sitDown(@TempDir Path folder) {
        at = new PanelDriver(folder);
        Disguises.attach(((LiveBot) at.bot).session());
    }

    @Test
    void givingAHousesDeedAsksFirst() {
        var deed = give(Disguises.DEED);

        at.dragToScene("inventory", Disguises.DEED, at.thing("Town Crier"));

        assertThat(question()).contains("give up your house");
        assertThat(at.bot.world().isCarried(deed.guid())).isTrue();
    }

    @Test
    void aTailoringKitAsksFirst() {
        var kit = give(Disguises.TAILORING_KIT);

        at.actions.cautions().beforeUsingOn(at.bot.world(), kit, at.thing("Yew Bow"), () -> {});

        assertThat(Cautions.mayDestroy(kit)).isTrue();
        assertThat(question()).contains("looks of Yew Bow, and destroy it");
    }

    @Test
    void tinkeringAsksOnlyIfTheServerWillNot() {
        var bag = bagOf(100);
        var option = CharacterOption.USE_CRAFTING_CHANCE_OF_SUCCESS_DIALOG;

        at.actions
                .cautions()
                .beforeUsingOn(
                        at.bot.setOption(option, true).await(), bag, at.thing("Yew Bow"), () -> {});
        assertThat(at.actions.cautions().open()).isEmpty();

        at.actions
                .cautions()
                .beforeUsingOn(
                        at.bot.setOption(option, false).await(),
                        bag,
                        at.thing("Yew Bow"),
                        () -> {});
        assertThat(question()).contains("a failure destroys Yew Bow");
    }

    @Test
    void aStoneThatWasEmptiedSinceItWasChosenIsAskedAbout() {
        var stone = give(Disguises.MANA_STONE).guid();
        set(stone, IntProperty.UI_EFFECTS, UiEffects.MAGICAL.value());
        var charged = at.bot.world().object(stone).orElseThrow();
        at.doubleClick("inventory", Disguises.MANA_STONE);
        set(stone, IntProperty.UI_EFFECTS, 0);

        at.click("inventory", "Yew Bow");

        assertThat(at.shows("aim")).isFalse();
        assertThat(question()).contains("is empty");
        assertThatThrownBy(at.bot.useOn(charged, at.thing("Yew Bow"))::await)
                .hasMessageContaining("emptied meanwhile");
    }

    @Test
    void whatIsTakenBackDuringTheQuestionIsNotSalvaged() {
        var tinkered = give("Silver Ring").guid();
        set(tinkered, IntProperty.NUM_TIMES_TINKERED, 1);
        at.doubleClick("inventory", "Ust");
        at.drag("inventory", "Silver Ring", "salvage", "Clear");
        at.button("salvage", "Salvage all").press().run();

        at.press("salvage", "Clear");
        at.actions.cautions().open().ifPresent(open -> at.actions.cautions().answer(open, true));
        at.settle();

        assertThat(at.world.object(tinkered)).isPresent();
    }

    @Test
    void bagsThatWouldOverflowAreAskedAbout() {
        var some = bagOf(40);
        at.actions.cautions().beforeSalvaging(List.of(some, bagOf(60)), () -> {});
        at.settle();
        assertThat(at.actions.cautions().open()).isEmpty();

        at.actions.cautions().beforeSalvaging(List.of(some, bagOf(61)), () -> {});
        assertThat(question()).contains("may be lost");
    }

    @Test
    void nothingFallsToTheGroundFromTheTargetPanel() {
        at.bot.select(at.thing("Lifestone"));
        at.settle();

        at.drag("inventory", "Yew Bow", "target", "Lifestone");

        assertThat(at.complaints).containsExactly("Lifestone can't take Yew Bow.");
        assertThat(at.bot.world().isCarried(at.thing("Yew Bow").guid())).isTrue();
    }

    @Test
    void whatIsLeftBehindByAPortalIsNoLongerTheTarget() {
        at.bot.select(at.thing("Town Crier"));

        at.world.teleport(
                at.bot, at.bot.world().position(at.thing("Lifestone").guid()).orElseThrow());
        at.settle();

        assertThat(at.shows("target")).isFalse();
    }

    @Test
    void aQuestionEndsWithItsCharacter() {
        at.actions.cautions().ask("Give the house up?", "Abandon", () -> {});

        at.bot.logOff().await();
        at.settle();

        assertThat(at.actions.cautions().open()).isEmpty();
    }

    @Test
    void aCartThatWasPaidForIsEmptiedEvenIfTheOrderWasCancelled() {
        at.bot.openShop(at.thing("Mara the Grocer")).await();
        at.click("vendor", "Pouch");
        at.press("vendor", "To cart");
        at.press("vendor", "Cart (1)");
        at.world.setRoundTrip(Duration.ofMillis(400));

        at.button("vendor", "Buy all").press().run();
        at.world.advance(Duration.ofMillis(300));
        at.actions.orders().cancelAll();
        at.settle();

        assertThat(at.words("inventory")).contains("Pouch");
        assertThat(at.words("vendor")).contains("Cart");
    }

    private ClientObject give(String name) {
        var guid = at.world.give(at.bot, name, 1);
        at.settle();
        return at.bot.world().object(guid).orElseThrow();
    }

    private ClientObject bagOf(int units) {
        var guid = give("Silver Ring").guid();
        set(guid, IntProperty.ITEM_TYPE, ItemType.TINKERING_MATERIAL.value());
        set(guid, IntProperty.STRUCTURE, units);
        return at.bot.world().object(guid).orElseThrow();
    }

    private void set(ObjectGuid guid, IntProperty property, int value) {
        Disguises.tell(
                ((LiveBot) at.bot).session(), new PublicUpdateInt(++stamp, guid, property, value));
        at.settle();
    }

    private String question() {
        return at.actions.cautions().open().orElseThrow().question();
    }
}
