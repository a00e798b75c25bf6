package org.ispar.window.panels;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ispar.client.home.UserFolders;
import org.ispar.commands.settings.SettingsFile;
import org.ispar.core.identity.DataId;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.space.Position;
import org.ispar.core.terms.UiEffects;
import org.ispar.dat.Dats;
import org.ispar.dat.icon.IconComposer;
import org.ispar.dat.icon.ItemIcon;
import org.ispar.practice.assets.PracticeDats;
import org.ispar.practice.assets.catalogue.Village;
import org.ispar.practice.control.TrueObject;
import org.ispar.practice.host.LoopbackHost;
import org.ispar.practice.server.ServerOptions;
import org.ispar.practice.worldfile.WorldFile;
import org.ispar.protocol.transport.LinkConditions;
import org.ispar.window.VirtualDisplay;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Plays the real window with real key and mouse events, and judges by the server's truth and by the
 * screen.
 */
class PlayingByHandTest {
    /** Small and plain, since software GL draws it. A unit of the panels is half a pixel. */
    private static final Map<String, String> SETTINGS =
            Map.of(
                    "antialiasing",
                    "off",
                    "shadows",
                    "off",
                    "view-distance",
                    "1",
                    "frame-cap",
                    "30",
                    "window.width",
                    "640",
                    "window.height",
                    "360");

    @TempDir private Path folder;
    private LoopbackHost server;
    private VirtualDisplay display;
    private SimulatedInput hands;
    private HarmsByHand harms;
    private String home;
    private Process window;
    private Path report;
    private Dats dats;
    private ObjectGuid player;

    @Test
    void aPlayerWalksFightsLootsWieldsShopsAndTravels() throws Exception {
        VirtualDisplay.require("xdotool");
        try (var screen = VirtualDisplay.start(folder, 640, 360);
                var host =
                        LoopbackHost.start(
                                WorldFile.builtIn(),
                                ServerOptions.DEFAULT,
                                0,
                                LinkConditions.PERFECT)) {
            display = screen;
            server = host;
            logIn();
            walk();
            var rat = selectARat();
            kill(rat);
            lootByDragging();
            wieldFromThePack();
            eatFromTheToolbar();
            talkWithoutMoving();
            moveAPanel();
            buy();
            avoidHarm();
            turnWithTheMouse();
            takeThePortal();
            harms.noKeyReachesTheCharacterWhileThePastIsWatched();
            takeControlBackFromTheHunter();
            logOffAndDelete();
            keepThePracticeCharacterOverARestart();
            assertThat(display.log()).doesNotContain("Exception");
        }
    }

    private void logIn() throws Exception {
        var files = PracticeDats.ensureBuilt(UserFolders.ofThisUser().cache(), _ -> {});
        dats = Dats.open(files);
        home = folder.resolve("home").toString();
        new SettingsFile(
                        UserFolders.under(home).settings().resolve("window.json"),
                        System.err::println)
                .update(values -> values.putAll(SETTINGS));
        report = folder.resolve("report");
        window = display.java(WatchedWindow.class, home, report.toString());
        hands = new SimulatedInput(display, report);
        hands.click("screen/Add a server");
        hands.type("127.0.0.1:" + server.address().getPort() + "\ttester\tsecret");
        hands.key("Return");
        hands.find("screen/Folder of the DAT files");
        hands.type(files.toString());
        hands.key("Return");
        hands.click("screen/Enter the world");
        hands.find("toolbar/Bronze Sword");
        player = server.call(stage -> stage.character("Tester")).orElseThrow();
        harms = new HarmsByHand(server, display, hands, window, report, player);
        hands.moveTo(hands.find("scene/" + player));
    }

    private void walk() throws Exception {
        display.xdotool("keydown", "w");
        hands.until("the server sees a walk north", () -> Village.START.offsetTo(here()).y() > 0.5);
        display.xdotool("keyup", "w");
        // Or a slow window would run on from where the next step puts it.
        hands.frames(2);
    }

    private void takeControlBackFromTheHunter() throws Exception {
        hands.key("h");
        hands.click("hunt/Start");
        hands.find("hunt/Stop");
        display.xdotool("keydown", "a");
        hands.find("hunt/you took control");
        display.xdotool("keyup", "a");
        hands.key("h");
    }

    private ObjectGuid selectARat() throws Exception {
        standAt(Village.START);
        var rat = server.call(stage -> stage.place("Field Rat", Village.at(94.5f, 82.5f, 0)));
        select(rat);
        hands.find("target/Health");
        return rat;
    }

    private void kill(ObjectGuid rat) throws Exception {
        server.call(stage -> {
            stage.setHealth(rat, 3);
            return rat;
        });
        hands.key("End");
        hands.until("the rat is dead", () -> server.call(stage -> stage.object(rat)).isEmpty());
    }

    private void lootByDragging() throws Exception {
        var corpse = named("Corpse of Field Rat").guid();
        hands.until(
                "the corpse is selected",
                () -> {
                    hands.key("t");
                    return hands.sees("target/Corpse of Field Rat");
                });
        hands.key("r");
        hands.key("i");
        var pelt =
                truth(corpse).items().stream()
                        .map(this::truth)
                        .filter(item -> item.name().equals("Rat Pelt"))
                        .findFirst()
                        .orElseThrow()
                        .guid();
        hands.drag("container/Rat Pelt", "inventory/Ust");
        hands.until(
                "the pelt is in the pack",
                () -> truth(pelt).container().equals(Optional.of(player)));
        hands.click("container/×");
        hands.until("the corpse is closed", () -> !hands.sees("container"));
    }

    private void wieldFromThePack() throws Exception {
        var sword = carried("Bronze Sword").guid();
        // A drag in the scene turns the camera, to see the blade from the side.
        hands.drag(new SimulatedInput.Point(440, 60), new SimulatedInput.Point(120, 60));
        hands.drag("inventory/Bronze Sword", "inventory/Ust");
        hands.until("the sword is put away", () -> truth(sword).wielder().isEmpty());
        // The inventory's grey labels would count as steel.
        hands.key("i");
        hands.until("no blade is drawn", () -> bladePixels() < 40);
        hands.key("i");

        hands.drag("inventory/Bronze Sword", "inventory/Main");
        hands.until(
                "the sword is wielded", () -> truth(sword).wielder().equals(Optional.of(player)));
        hands.key("i");
        hands.until("the blade is drawn in the hand", () -> bladePixels() > 100);
        hands.key("i");
        hands.key("Home");
    }

    private void eatFromTheToolbar() throws Exception {
        var apples = carried("Apple");
        var slot = hands.find("toolbar/7");
        assertThat(showsIcon(slot, apples)).isFalse();

        hands.drag("inventory/Apple", "toolbar/7");
        hands.until(
                "the server keeps the shortcut",
                () -> apples.guid().equals(server.call(stage -> stage.shortcuts(player)).get(6)));
        hands.moveTo(hands.find("vitals"));
        hands.until("the slot shows the composed icon", () -> showsIcon(slot, apples));

        hands.key("7");
        hands.until(
                "an apple is eaten",
                () -> truth(apples.guid()).stackSize() == apples.stackSize() - 1);
    }

    private void talkWithoutMoving() throws Exception {
        hands.key("Return");
        hands.type("i swim 7 miles");
        hands.key("Return");
        hands.find("chat/You say, \"i swim 7 miles\"");
        assertThat(hands.sees("inventory")).as("typing an i leaves the inventory open").isTrue();
    }

    private void moveAPanel() throws Exception {
        var grip = hands.find("inventory/Inventory");
        var further = new SimulatedInput.Point(grip.x(), grip.y() - 20);
        hands.drag(grip, further);
        assertThat(hands.find("inventory/Inventory")).isEqualTo(further);
        hands.key("Escape");
        hands.until("Escape closes it", () -> !hands.sees("inventory"));
    }

    private void buy() throws Exception {
        long purse = pyreals();
        var grocer = named("Mara the Grocer").guid();
        standAt(Village.at(98.5f, 84, 0));
        select(grocer);
        hands.doubleClick("scene/" + grocer);
        hands.click("vendor/Stamina Potion");
        hands.click("vendor/Buy");
        hands.until(
                "a potion is bought",
                () -> carriedItems().anyMatch(item -> item.name().equals("Stamina Potion")));
        assertThat(pyreals()).isLessThan(purse);
        harms.sellingWhatIsInscribedAsksFirst();
        hands.key("Escape");
    }

    private void avoidHarm() throws Exception {
        standAt(Village.START);

        harms.aTellAfterAnAbandonedLineIsStillATell();
        harms.keysInOneStalledFrameKeepTheirOrderAndTheirModifiers();
        harms.aWordTypedSlowlyStaysInItsField();
        harms.aShieldDroppedOnTheCharacterIsWornWhoeverStandsBehind();
        harms.anEmptyManaStoneAsksFirst();
        harms.salvagingWhatIsTinkeredAsksFirst();
        harms.aPlayerKillersAltarAsksFirst();
        harms.aMagesAttacksAreSpells();
    }

    private void turnWithTheMouse() throws Exception {
        standAt(Village.START);
        hands.find("scene/" + player);
        hands.moveTo(new SimulatedInput.Point(200, 120));
        display.xdotool("mousedown", "3", "mousemove", "440", "120", "mouseup", "3");
        hands.until(
                "the server sees a turn to the right", () -> Math.abs(here().heading() - 60) < 35);
    }

    private void takeThePortal() throws Exception {
        standAt(Village.at(96, 72, 180));
        var portal =
                server.call(
                        stage -> stage.place("Portal to the Dungeon", Village.at(97.5f, 68, 0)));
        select(portal);
        hands.click("target/Use");
        hands.until(
                "the server has the player in the dungeon",
                () -> !here().cell().landblock().equals(Village.START.cell().landblock()));
        hands.find("radar/Indoors");
    }

    private void keepThePracticeCharacterOverARestart() throws Exception {
        hands.click("screen/Log out");
        hands.click("screen/Practice");
        hands.find("toolbar/Ash Wand");
        var moved = hands.find("toolbar/9");
        hands.drag("toolbar/Ash Wand", "toolbar/9");
        hands.until(
                "the shortcut has moved",
                () -> !hands.sees("toolbar/9") && hands.sees("toolbar/Ash Wand"));
        hands.key("F11");
        hands.moveTo(hands.find("options/Quit"));
        display.xdotool("click", "1");
        assertThat(window.waitFor(Duration.ofMinutes(1))).isTrue();

        Files.delete(report);
        window = display.java(WatchedWindow.class, home, report.toString());
        hands.click("screen/Practice");

        hands.until(
                "the shortcut is where it was left",
                () ->
                        hands.sees("toolbar/Ash Wand")
                                && hands.find("toolbar/Ash Wand").equals(moved));
    }

    private void logOffAndDelete() throws Exception {
        hands.key("F11");
        var logOff = hands.find("options/Log off");
        hands.doubleClick("options/Log off");
        var delete = hands.find("screen/Delete…");
        assertThat(Math.abs(delete.y() - logOff.y())).as("pixels from Log off").isGreaterThan(30);

        hands.doubleClick("screen/Delete…");
        hands.doubleClick("screen/Delete it");
        hands.click("screen/The character's name");
        hands.type("Test\r");
        hands.doubleClick("screen/Delete it");
        hands.click("screen/Keep it");
        // What was sent before this entry has been noted by its end.
        hands.key("Return");
        hands.find("vitals");
        assertThat(deletions()).isZero();

        hands.key("F11");
        hands.click("options/Log off");
        hands.click("screen/Delete…");
        hands.type("tester");
        hands.doubleClick("screen/Delete it");
        hands.find("screen/Restore");
        assertThat(deletions()).isOne();
    }

    private long deletions() throws IOException {
        return WireProbe.sent(report).stream()
                .filter(line -> line.startsWith("DeleteCharacter["))
                .count();
    }

    /** The band between the slot's key and its count must be the icon at half its size. */
    private boolean showsIcon(SimulatedInput.Point slot, TrueObject item) throws IOException {
        var icon =
                new IconComposer(dats)
                        .item(
                                new ItemIcon(
                                        item.itemType(),
                                        item.icon(),
                                        DataId.NONE,
                                        DataId.NONE,
                                        UiEffects.NONE));
        var screen = display.screen();
        double difference = 0;
        for (int y = 6; y < 10; y++) {
            for (int x = 1; x < 15; x++) {
                for (int shift = 0; shift <= 16; shift += 8) {
                    int sum = 0;
                    for (int corner = 0; corner < 4; corner++) {
                        sum += icon.at(2 * x + corner % 2, 2 * y + corner / 2) >> shift & 0xFF;
                    }
                    difference +=
                            Math.abs(
                                    sum / 4.0
                                            - (screen.at(slot.x() - 8 + x, slot.y() - 8 + y)
                                                            >> shift
                                                    & 0xFF));
                }
            }
        }

        return difference / (4 * 14 * 3) < 12;
    }

    /**
     * How much steel grey there is in front of the character's chest, where all else is road,
     * grass, skin and bright cloth.
     */
    private long bladePixels() throws Exception {
        var waist = hands.find("scene/" + player);
        var screen = display.screen();
        return IntStream.range(0, 40 * 55)
                .map(index -> screen.at(waist.x() + 22 + index % 40, waist.y() - 45 + index / 40))
                .filter(pixel -> {
                    int red = pixel >> 16 & 0xFF;
                    int green = pixel >> 8 & 0xFF;
                    int blue = pixel & 0xFF;
                    return red > 50
                            && red <= green
                            && green <= blue
                            && blue - red > 5
                            && blue - red < 60;
                })
                .count();
    }

    /** Each step starts from a known place, however far the last one carried the player. */
    private void standAt(Position place) {
        server.call(stage -> {
            stage.teleport(player, place);
            return player;
        });
    }

    /** A click may come while the view still swings, so it is repeated until it hits. */
    private void select(ObjectGuid thing) throws Exception {
        var name = truth(thing).name();
        hands.until(
                "a click selects " + name,
                () -> {
                    hands.click("scene/" + thing);
                    return hands.sees("target/" + name);
                });
    }

    private Position here() {
        return truth(player).position().orElseThrow();
    }

    private long pyreals() {
        return carriedItems()
                .filter(item -> item.name().equals("Pyreal"))
                .mapToInt(TrueObject::stackSize)
                .sum();
    }

    private TrueObject truth(ObjectGuid guid) {
        return server.call(stage -> stage.object(guid)).orElseThrow();
    }

    private TrueObject named(String name) {
        return server.call(stage -> stage.objects()).stream()
                .filter(thing -> thing.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    private TrueObject carried(String name) {
        return carriedItems().filter(item -> item.name().equals(name)).findFirst().orElseThrow();
    }

    private Stream<TrueObject> carriedItems() {
        var self = truth(player);
        return Stream.concat(self.items().stream(), self.equipment().stream()).map(this::truth);
    }
}
