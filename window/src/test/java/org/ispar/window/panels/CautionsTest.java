package org.ispar.window.panels;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.ispar.client.bot.LiveBot;
import org.ispar.client.session.Session;
import org.ispar.core.terms.IntProperty;
import org.ispar.protocol.message.property.PublicUpdateInt;
import org.ispar.world.Filters;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CautionsTest {
    @TempDir private Path folder;
    private PanelDriver at;
    private final List<String> done = new ArrayList<>();

    @BeforeEach
    void sitDown() {
        at = new PanelDriver(folder);
    }

    @AfterEach
    void getUp() {
        at.close();
    }

    @Test
    void whatIsPlainGoesWithoutAQuestion() {
        sell("Apple", "Yew Bow");

        assertThat(done).containsExactly("sold");
        assertThat(at.shows("confirmation")).isFalse();
    }

    @Test
    void whatIsEquippedOrTinkeredIsNamedAndWaitsForAYes() {
        Disguises.tell(
                session(),
                new PublicUpdateInt(
                        1, at.thing("Yew Bow").guid(), IntProperty.NUM_TIMES_TINKERED, 3));
        at.settle();

        sell("Apple", "Yew Bow", "Bronze Sword");

        assertThat(at.words("confirmation"))
                .contains("Yew Bow is tinkered.\nBronze Sword is equipped.\nSell anyway?");
        assertThat(done).isEmpty();
        at.press("confirmation", "Sell");
        assertThat(done).containsExactly("sold");
    }

    @Test
    void anInscriptionIsFoundThoughThePlayerNeverLooked() {
        var other = at.world.connect();
        var bow =
                other.world().inventory().stream()
                        .filter(Filters.named("Yew Bow"))
                        .findFirst()
                        .orElseThrow();
        other.inscribe(bow, "For my friend").await();
        other.give(bow, other.world().object(at.bot.self().guid()).orElseThrow()).await();
        at.settle();

        at.actions
                .cautions()
                .beforeLosing(
                        "Salvage",
                        List.of(at.bot.world().object(bow.guid()).orElseThrow()),
                        () -> done.add("salvaged"));
        at.settle();

        assertThat(at.words("confirmation")).contains("Yew Bow is inscribed.\nSalvage anyway?");
        at.press("confirmation", "Cancel");
        assertThat(done).isEmpty();
    }

    @Test
    void aYesToAQuestionThatWasReplacedDoesNothing() {
        at.actions.cautions().ask("First?", "Go", () -> done.add("first"));
        var stale = at.button("confirmation", "Go");
        at.actions.cautions().ask("Second?", "Go", () -> done.add("second"));

        stale.press().run();

        assertThat(done).isEmpty();
    }

    @Test
    void anEmptyManaStoneOnTheToolbarAsksAboutTheSelection() {
        Disguises.attach(session());
        var stone = at.world.give(at.bot, Disguises.MANA_STONE, 1);
        at.settle();
        at.bot.addShortcut(8, at.bot.world().object(stone).orElseThrow()).await();
        at.bot.select(at.thing("Yew Bow")).await();

        at.hotkey("toolbar.9");

        assertThat(at.words("confirmation").getFirst()).contains("Yew Bow", "destroy");
    }

    private Session session() {
        return ((LiveBot) at.bot).session();
    }

    private void sell(String... names) {
        at.actions
                .cautions()
                .beforeLosing(
                        "Sell",
                        Arrays.stream(names).map(at::thing).toList(),
                        () -> done.add("sold"));
        at.settle();
    }
}
