package org.ispar.window.panels;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.space.Vector3;
import org.ispar.practice.host.LoopbackHost;
import org.ispar.window.VirtualDisplay;

/**
 * The part of {@link PlayingByHandTest} where a slip would cost a thing, a secret or a life. It
 * judges by what was sent.
 */
record HarmsByHand(
        LoopbackHost server,
        VirtualDisplay display,
        SimulatedInput hands,
        Process window,
        Path report,
        ObjectGuid player) {
    private interface Steps {
        void take() throws Exception;
    }

    void aTellAfterAnAbandonedLineIsStillATell() throws Exception {
        var sent =
                sentUntil(
                        "Tell[",
                        () -> {
                            hands.key("Return");
                            hands.type("im");
                            hands.key("Escape");
                            display.xdotool("type", "--delay", "2", "/t Bob, secret\r");
                        });
        assertThat(sent).contains("Tell[text=secret, name=Bob]").noneMatch(is("Talk"));
    }

    void keysInOneStalledFrameKeepTheirOrderAndTheirModifiers() throws Exception {
        var sent =
                sentUntil(
                        "CastSpellOn[",
                        () ->
                                sentUntil(
                                        "Talk[",
                                        () ->
                                                stalled(() -> {
                                                    display.xdotool(
                                                            "key", "alt+5", "Return", "i", "m",
                                                            "Escape");
                                                    // The Ctrl+A is the field's, so the next letter
                                                    // replaces all that is there.
                                                    display.xdotool("key", "Return", "x", "ctrl+a");
                                                    display.xdotool(
                                                            "type", "--delay", "2", "Quiz 45\r");
                                                })));
        assertThat(sent).contains("Talk[text=Quiz 45]").noneMatch(is("Use", "MoveToState"));
        assertThat(hands.sees("inventory")).isFalse();
        awaitOrders();
    }

    void aShieldDroppedOnTheCharacterIsWornWhoeverStandsBehind() throws Exception {
        var crier = placeAhead("Town Crier", 0, 1);
        hands.key("i");
        hands.until(
                "a click through the body selects who is behind it",
                () -> {
                    hands.click("scene/" + player);
                    return hands.sees("target/Town Crier");
                });
        hands.find("hover/Town Crier");
        var sent =
                sentUntil(
                        "WieldItem[",
                        () -> hands.drag("inventory/Round Shield", "scene/" + player));
        assertThat(sent).noneMatch(is("GiveItem"));

        awaitOrders();
        asksFirst(
                "GiveItem",
                "Give",
                () -> hands.drag("inventory/Round Shield", "target/Town Crier"),
                false);
        remove(crier);
    }

    void anEmptyManaStoneAsksFirst() throws Exception {
        server.call(stage -> stage.give(player, Disguises.MANA_STONE, 1));
        asksFirst(
                "UseWithTarget",
                "Use it",
                () -> {
                    hands.doubleClick("inventory/" + Disguises.MANA_STONE);
                    hands.find("aim");
                    hands.click("inventory/Yew Bow");
                },
                true);
        awaitOrders();
        hands.key("i");
    }

    void salvagingWhatIsTinkeredAsksFirst() throws Exception {
        server.call(stage -> stage.give(player, Disguises.TINKERED, 1));
        hands.key("i");
        hands.doubleClick("inventory/Ust");
        hands.drag("inventory/" + Disguises.TINKERED, "salvage/Salvage all");
        asksFirst("Salvage", "Salvage", () -> hands.click("salvage/Salvage all"), true);
        awaitOrders();
        hands.key("Escape");
        hands.key("i");
    }

    /** At an open shop. */
    void sellingWhatIsInscribedAsksFirst() throws Exception {
        hands.key("i");
        hands.drag("inventory/" + Disguises.INSCRIBED, "vendor/Sell");
        asksFirst("Sell", "Sell", () -> hands.click("vendor/Sell all"), true);
        awaitOrders();
        hands.key("i");
    }

    void aPlayerKillersAltarAsksFirst() throws Exception {
        var altar = placeAhead(Disguises.ALTAR, 2, 2);
        hands.moveTo(hands.find("scene/" + altar));
        sentUntil("Appraise[guid=" + altar, () -> display.xdotool("click", "3"));
        hands.find("examine");
        hands.key("Escape");
        asksFirst("Use", "Use it", () -> hands.doubleClick("scene/" + altar), false);
        remove(altar);
    }

    void noKeyReachesTheCharacterWhileThePastIsWatched() throws Exception {
        var sent =
                sentUntil(
                        "Talk[",
                        () -> {
                            hands.key("F2");
                            hands.find("past-now");
                            for (var key : List.of("1", "7", "grave", "space")) {
                                hands.key(key);
                            }
                            hands.key("Escape");
                            hands.until("the game is back", () -> hands.sees("vitals"));
                            hands.key("Return");
                            hands.type("back\r");
                        });

        assertThat(sent).noneMatch(is("Use", "ChangeCombatMode", "Jump", "WieldItem"));
    }

    /** Its first result changes the panel around the field. */
    void aWordTypedSlowlyStaysInItsField() throws Exception {
        int before = WireProbe.sent(report).size();
        hands.key("ctrl+f");
        hands.find("typing");
        hands.type("po");
        hands.frames(20);
        hands.type("tion 4");

        assertThat(hands.sees("typing")).isTrue();
        assertThat(sentSince(before)).noneMatch(is("Use", "Jump"));
        hands.click("find/×");

        // Its field is asked to take the keyboard before it is back on the stage.
        hands.key("ctrl+f");
        hands.find("typing");
        hands.click("find/×");
    }

    void aMagesAttacksAreSpells() throws Exception {
        var golem = placeAhead("Stone Golem", 2, 6);
        hands.key("Return");
        hands.type("/spell-bar 1 add Weakness Other I\r");
        hands.key("3");
        hands.key("bracketright");

        hands.find("spell-bar/Weakness Other I");
        awaitOrders();

        // Tab selects within the same frame.
        var sent =
                new ArrayList<>(
                        sentUntil(
                                "CastSpellOn[target=" + golem,
                                () -> stalled(() -> display.xdotool("key", "Tab", "End"))));
        sent.addAll(
                sentUntil(
                        "CastSpellOn[target=" + golem, () -> hands.doubleClick("scene/" + golem)));
        assertThat(sent).noneMatch(is("WieldItem", "MeleeAttack", "MoveItem"));
        awaitOrders();

        theLatestOrderReplacesWhatWaits();
        escapeClearsWhatWaits();
        remove(golem);
    }

    private void theLatestOrderReplacesWhatWaits() throws Exception {
        var sent =
                sentUntil(
                        "Use[",
                        () ->
                                whileTheServerHangs(() -> {
                                    sentUntil("CastSpellOn[", () -> hands.key("alt+1"));
                                    display.xdotool(
                                            "key", "--repeat", "9", "--delay", "2", "alt+1");
                                    hands.key("4");
                                    hands.find("orders/Using Health Potion x5");
                                }));
        assertThat(sent).filteredOn(is("CastSpellOn")).hasSize(1);
        awaitOrders();
    }

    private void escapeClearsWhatWaits() throws Exception {
        var sent =
                sentUntil(
                        "ChangeCombatMode[",
                        () -> {
                            whileTheServerHangs(() -> {
                                sentUntil("CastSpellOn[", () -> hands.key("alt+1"));
                                hands.key("5");
                                hands.find("orders/Using Mana Potion x3");
                                hands.key("Escape");
                                hands.until("nothing waits", () -> !hands.sees("orders"));
                            });
                            hands.key("grave");
                        });
        assertThat(sent).noneMatch(is("Use"));
    }

    private void awaitOrders() throws Exception {
        hands.until("the orders have ended", () -> !hands.sees("orders"));
    }

    /** Nothing is sent before the answer, nor after a no. */
    private void asksFirst(String action, String verb, Steps steps, boolean yes) throws Exception {
        int before = WireProbe.sent(report).size();
        steps.take();
        hands.find("confirmation/" + verb);
        assertThat(sentSince(before)).noneMatch(is(action));
        if (yes) {
            sentUntil(action + "[", () -> hands.click("confirmation/" + verb));
        } else {
            hands.key("Escape");
            hands.until("the question is gone", () -> !hands.sees("confirmation"));
            assertThat(hands.sees("orders")).isFalse();
            assertThat(sentSince(before)).noneMatch(is(action));
        }
    }

    /** All that is sent from the first step until an action that begins so. */
    private List<String> sentUntil(String last, Steps steps) throws Exception {
        int before = WireProbe.sent(report).size();
        steps.take();
        try {
            hands.until(
                    last + " is sent",
                    () -> sentSince(before).stream().anyMatch(line -> line.startsWith(last)));
        } catch (AssertionError e) {
            throw new AssertionError("sent only " + sentSince(before), e);
        }
        return sentSince(before);
    }

    private List<String> sentSince(int before) throws IOException {
        return WireProbe.sent(report).stream().skip(before).toList();
    }

    /** The window's process is stopped, so that all the events reach it in one frame. */
    private void stalled(Steps steps) throws Exception {
        signal("STOP");
        try {
            steps.take();
        } finally {
            signal("CONT");
        }
    }

    private void signal(String name) throws Exception {
        assertThat(
                        new ProcessBuilder("sh", "-c", "kill -" + name + " " + window.pid())
                                .start()
                                .waitFor())
                .isZero();
    }

    private void whileTheServerHangs(Steps steps) throws Exception {
        var hangs = new CompletableFuture<Boolean>();
        var goesOn = new CompletableFuture<Boolean>();
        Thread.ofVirtual().start(() -> server.call(_ -> hangs.complete(true) && goesOn.join()));
        hangs.join();
        try {
            steps.take();
        } finally {
            goesOn.complete(true);
        }
    }

    /** The character faces north. */
    private ObjectGuid placeAhead(String template, float right, float ahead) {
        return server.call(stage ->
                stage.place(
                        template,
                        stage.object(player)
                                .orElseThrow()
                                .position()
                                .orElseThrow()
                                .movedBy(new Vector3(right, ahead, 0))));
    }

    private void remove(ObjectGuid thing) {
        server.call(stage -> {
            stage.remove(thing);
            return thing;
        });
    }

    private static Predicate<String> is(String... actions) {
        return line -> Arrays.stream(actions).anyMatch(action -> line.startsWith(action + "["));
    }
}
