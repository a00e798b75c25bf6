package org.ispar.window.panels;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.Input;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.ispar.window.keys.Chord;
import org.ispar.window.panels.view.Draggable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OrdersTest {
    @TempDir private Path folder;
    private PanelDriver at;

    @BeforeEach
    void sitDown() {
        at = new PanelDriver(folder);
    }

    @AfterEach
    void getUp() {
        at.close();
    }

    @Test
    void quickMovesWaitForEachOther() {
        var pack = at.thing("Pack");
        var things = List.of(at.thing("Apple"), at.thing("Ust"), at.thing("Yew Bow"));

        things.forEach(thing -> at.set.moves().into(new Draggable.Item(thing), pack));

        assertThat(at.words("orders")).contains("Moving Apple x12", "and 2 more");
        at.settle();
        assertThat(things)
                .allMatch(thing ->
                        at.thing(thing.name()).container().equals(Optional.of(pack.guid())));
        assertThat(at.shows("orders")).isFalse();
    }

    @Test
    void aPotionReplacesMovesThatWait() {
        var pack = at.thing("Pack");
        at.set.moves().into(new Draggable.Item(at.thing("Apple")), pack);
        at.set.moves().into(new Draggable.Item(at.thing("Ust")), pack);

        at.hotkey("toolbar.4");

        assertThat(at.tile("toolbar", "Health Potion").badge()).isEqualTo("4");
        assertThat(at.thing("Ust").container()).contains(at.bot.self().guid());
        assertThat(at.set.moves().isMoving(at.thing("Ust").guid())).isFalse();
    }

    @Test
    void aMageWithNoSpellSelectedKeepsItsWand() {
        at.hotkey("toolbar.3");
        at.hotkey("spell-bar.next");
        at.world.placeAhead(at.bot, "Field Rat", 3);
        at.bot.select(at.thing("Field Rat")).await();

        at.hotkey("combat.medium");

        assertThat(at.complaints).singleElement().asString().startsWith("Select a spell");
        assertThat(at.thing("Ash Wand").wielder()).isPresent();
    }

    @Test
    void keysReachEveryBarAndEverySpellOnIt() {
        at.hotkey("toolbar.3");
        var strength = at.bot.spell("Strength Self I").orElseThrow().id();
        var armor = at.bot.spell("Armor Self I").orElseThrow().id();
        at.bot.addToSpellBar(7, 0, strength).await();
        at.bot.addToSpellBar(7, 1, armor).await();

        at.hotkey("spell-bar.previous");
        assertThat(at.actions.spells().selected(at.bot.world())).contains(strength);
        at.hotkey("spell-bar.2");
        assertThat(at.actions.spells().selected(at.bot.world())).isEmpty();
        at.hotkey("spell-bar.8");
        at.hotkey("combat.stronger");
        at.hotkey("combat.low");

        assertThat(at.tile("spell-bar", "Armor Self I").isSelected()).isTrue();
        assertThat(at.bot.world().player().enchantments())
                .singleElement()
                .matches(cast -> cast.spell().equals(armor));
    }

    @Test
    void aKeyThatIsInUseIsTakenOnlyAfterAWarning() {
        var jump = at.keys.register("jump", "Jump", () -> {}, "Space");
        var heal = at.keys.register("heal", "Heal", () -> {}, "H");
        at.press("keys", "Space");

        at.set.keysPanel().take(Chord.of(Input.Keys.H));

        assertThat(at.words("keys")).contains("H is the key for “Heal”.");
        assertThat(heal.chords()).isNotEmpty();
        at.press("keys", "Take it");
        assertThat(jump.chords()).containsExactly(Chord.of(Input.Keys.H));
        assertThat(heal.chords()).isEmpty();
    }
}
