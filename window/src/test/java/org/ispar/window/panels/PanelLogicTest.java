package org.ispar.window.panels;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.Input;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.ispar.commands.hosting.DeclaredPanel;
import org.ispar.commands.settings.SettingsFile;
import org.ispar.core.terms.Attribute;
import org.ispar.core.terms.CharacterOption;
import org.ispar.window.keys.Chord;
import org.ispar.window.panels.base.Arrangement;
import org.ispar.window.panels.base.PanelPosition;
import org.ispar.window.panels.base.PanelSettings;
import org.ispar.window.panels.base.PanelSpec;
import org.ispar.window.panels.base.WindowPanel;
import org.ispar.window.panels.tools.PluginPanel;
import org.ispar.window.panels.view.Draft;
import org.ispar.window.panels.view.View;
import org.ispar.window.theme.ThemeColour;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.events.ChatHeard;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PanelLogicTest {
    private static final String PROMPT = "Press Enter to talk, or type /help";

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
    void vitalsAndTheTargetFollowTheServer() {
        at.world.setHealth(at.bot.self().guid(), 7);
        assertThat(at.words("vitals")).anyMatch(word -> word.startsWith("Health 7 / "));
        assertThat(at.shows("target")).isFalse();

        var rat = at.world.placeAhead(at.bot, "Field Rat", 3);
        at.world.setHealth(rat, 12);
        at.bot.select(at.bot.world().object(rat).orElseThrow()).await();

        assertThat(at.words("target")).contains("Field Rat", "Health 50%");
    }

    @Test
    void aPotionBreaksOffAFightRatherThanWaitForItsEnd() {
        at.world.placeAhead(at.bot, "Stone Golem", 1);
        at.bot.select(at.thing("Stone Golem")).await();
        at.hotkey("combat.high");
        assertThat(at.words("combat")).contains("Melee", "Stop");

        at.world.setHealth(at.bot.self().guid(), 80);
        at.hotkey("toolbar.4");

        assertThat(at.tile("toolbar", "Health Potion").badge()).isEqualTo("4");
        assertThat(at.complaints).isEmpty();
    }

    @Test
    void theRadarPlacesAndMarksTheSelection() {
        var rat = at.world.placeAhead(at.bot, "Field Rat", 3);
        at.bot.select(at.thing("Field Rat")).await();

        var dial = (View.Box) at.panel("radar").view(at.bot.world());

        assertThat(((View.Radar) dial.children().getFirst()).blips())
                .filteredOn(View.Blip::isSelected)
                .singleElement()
                .satisfies(blip -> {
                    assertThat(blip.guid()).isEqualTo(rat);
                    assertThat(blip.north()).isBetween(2.5f, 3.5f);
                    assertThat(blip.colour()).isEqualTo(ThemeColour.COMBAT);
                });
        assertThat(at.words("radar")).contains("42.4N, 33.6E");
    }

    @Test
    void theServersRefusalOfACommandIsPrintedOnce() {
        int before = at.words("chat").size();

        at.enter("chat", PROMPT, "/t Nobody, hi");

        assertThat(at.words("chat")).hasSize(before + 1);
    }

    @Test
    void retailsShortCommandsTellAndReply() {
        var friend = at.world.connect();
        var name = friend.self().name();
        var heard = new ConcurrentLinkedQueue<String>();
        friend.on(ChatHeard.class, chat -> heard.add(chat.text()));

        at.enter("chat", PROMPT, "/t " + name + ", well met");
        friend.tell(at.bot.self().name(), "and you").await();
        at.settle();
        at.enter("chat", PROMPT, "/r farewell");

        assertThat(heard).contains("well met", "farewell");
        assertThat(at.words("chat")).contains(name + " tells you, \"and you\"");
    }

    @Test
    void aPanelThatThrowsShowsItsError() {
        var faulty =
                new WindowPanel() {
                    @Override
                    public PanelSpec spec() {
                        return at.panel("map").spec();
                    }

                    @Override
                    public View view(WorldSnapshot world) {
                        throw new IllegalStateException("no ink");
                    }
                };

        assertThat(PanelDriver.words(faulty.viewOrFault(at.bot.world())))
                .singleElement()
                .asString()
                .contains("Map", "no ink");
    }

    @Test
    void backgroundWorkThatThrowsIsTold() {
        at.actions.compute(
                () -> {
                    throw new IllegalStateException("no ink");
                },
                _ -> {},
                () -> at.complaints.add("failed"));
        at.settle();

        assertThat(at.complaints).containsExactly("No ink", "failed");
    }

    @Test
    void twoWindowsKeepEachOthersSettings() {
        var file = folder.resolve("shared.json");
        var one = new PanelSettings(new SettingsFile(file, at.complaints::add), Runnable::run);
        var other = new PanelSettings(new SettingsFile(file, at.complaints::add), Runnable::run);

        one.set("volume", "0.1");
        other.set("volume", "0.9");
        one.set("shadows", "off");

        assertThat(new SettingsFile(file, at.complaints::add).all())
                .isEqualTo(Map.of("volume", "0.9", "shadows", "off"));
    }

    @Test
    void aTooltipAppraises() {
        assertThat(at.tip("toolbar", "Bronze Sword")).contains("Bronze Sword", "Damage");
    }

    @Test
    void chatSaysPlainTextAndRunsCommands() {
        at.enter("chat", PROMPT, "[RED]where");
        at.enter("chat", PROMPT, "/where");
        at.enter("chat", PROMPT, "/nonsense");

        assertThat(at.words("chat"))
                .contains("You say, \"[RED]where\"")
                .anyMatch(line -> line.contains("facing"))
                .anyMatch(line -> line.contains("nonsense"));
        at.press("chat", "Chat");
        assertThat(at.words("chat"))
                .contains("You say, \"[RED]where\"")
                .noneMatch(line -> line.contains("facing"));
    }

    @Test
    void thePromptCompletesAndRecallsButKeepsNoPassword() {
        var draft = at.draft("chat", PROMPT);
        at.enter("chat", PROMPT, "hello");
        at.enter("chat", PROMPT, "@passwd old hunter2");
        draft.typed("/appraise bronze");

        draft.press(Draft.Key.TAB);
        assertThat(draft.text()).isEqualTo("/appraise Bronze Sword ");
        draft.press(Draft.Key.UP);
        assertThat(draft.text()).isEqualTo("hello");
        draft.press(Draft.Key.DOWN);
        assertThat(draft.text()).isEqualTo("/appraise Bronze Sword ");
    }

    @Test
    void theSheetBuysOneRank() {
        at.enter("chat", PROMPT, "@grantxp 100000");
        var strength = at.bot.world().player().attribute(Attribute.STRENGTH).base();

        at.press(
                "character",
                at.words("character").stream()
                        .filter(word -> word.startsWith("+1"))
                        .findFirst()
                        .orElseThrow());

        assertThat(at.bot.world().player().attribute(Attribute.STRENGTH).base())
                .isEqualTo(strength + 1);
    }

    @Test
    void anInvitationIsAskedAndTheFellowshipShown() {
        var friend = at.world.connect();
        friend.createFellowship("Ratters").await();
        at.bot.setOption(CharacterOption.IGNORE_FELLOWSHIP_REQUESTS, false).await();
        friend.recruit(friend.world().object(at.bot.self().guid()).orElseThrow());
        at.settle();

        at.press("confirmation", "Yes");

        assertThat(at.shows("confirmation")).isFalse();
        assertThat(at.words("fellowship")).contains(friend.self().name(), at.bot.self().name());
        assertThat(at.button("fellowship", "Disband").isEnabled()).isFalse();
    }

    @Test
    void breakingAllegianceIsAskedFirst() {
        var vassal = at.world.connect();
        vassal.swearAllegiance(vassal.world().object(at.bot.self().guid()).orElseThrow());
        at.settle();
        at.press("confirmation", "Yes");
        at.set.arrangement().toggle(at.panel("allegiance"));
        at.settle();

        at.press("allegiance", "Break");
        assertThat(at.words("allegiance")).contains(vassal.self().name());
        at.press("confirmation", "Break with " + vassal.self().name());
        assertThat(at.words("allegiance")).doesNotContain(vassal.self().name());
    }

    @Test
    void aBookOpensAndTurnsItsPages() {
        at.doubleClick("inventory", "Newcomer's Guide");
        at.press("book", "›");

        assertThat(at.words("book")).anyMatch(word -> word.startsWith("Page 2 of"));
    }

    @Test
    void theInspectorTellsTheHistoryOfWhatIsGone() {
        var garnet = at.world.placeAhead(at.bot, "Garnet", 2);
        at.enter("inspector", "A name or a guid; otherwise the selection", garnet.toString());
        at.press("inspector", "Stamps");
        assertThat(at.words("inspector")).contains("Instance stamp");

        at.world.remove(garnet);
        at.press("inspector", "History");

        assertThat(at.words("inspector"))
                .contains("Not in the table")
                .anyMatch(word -> word.contains("DeleteObject"));
    }

    @Test
    void theMapIsPaintedInTheBackground() {
        assertThat(at.words("map")).contains("Drawing the map…");
        at.settle();

        assertThat(at.words("map")).contains("Chart");
    }

    @Test
    void aPluginRunsOnlyInTheBackgroundAndMayThrow() {
        var calls = new ArrayList<String>();
        var panel =
                new PluginPanel(
                        at.actions,
                        new DeclaredPanel(
                                "Tally",
                                "Kills",
                                rows -> {
                                    calls.add("filled");
                                    rows.text("3 rats");
                                    throw new IllegalStateException("out of fingers");
                                }));

        assertThat(PanelDriver.words(panel.view(at.bot.world()))).isEmpty();
        assertThat(calls).isEmpty();
        at.settle();

        assertThat(PanelDriver.words(panel.view(at.bot.world())))
                .containsExactly("3 rats", "Tally failed: out of fingers");
    }

    @Test
    void aKeyIsReboundByPressingIt() {
        var jump = at.keys.register("jump", "Jump", () -> {}, "Space");
        at.press("keys", "Space");

        assertThat(at.set.keysPanel().take(Chord.of(Input.Keys.CONTROL_LEFT))).isTrue();
        assertThat(at.set.keysPanel().take(new Chord(Input.Keys.J, true, false, false))).isTrue();

        assertThat(jump.chords()).hasToString("[Ctrl+J]");
        assertThat(at.set.keysPanel().take(Chord.of(Input.Keys.K))).isFalse();
    }

    @Test
    void panelsAreRememberedAndStayInsideASmallerWindow() {
        var map = at.panel("map");
        at.set.arrangement().toggle(map);
        at.set.arrangement().move(map.spec(), PanelPosition.at(900, 300, 920, 320));

        var later =
                new Arrangement(
                        new PanelSettings(
                                new SettingsFile(folder.resolve("window.json"), at.complaints::add),
                                Runnable::run));

        assertThat(later.isOpen(map.spec())).isTrue();
        var place = later.placeOf(map.spec());
        assertThat(List.of(place.x(920), place.y(320), place.x(1500), place.x(10), place.y(-50)))
                .containsExactly(900f, 300f, 1480f, 0f, -50f);
    }
}
