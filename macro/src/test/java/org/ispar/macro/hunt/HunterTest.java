package org.ispar.macro.hunt;

import static org.assertj.core.api.Assertions.assertThat;
import static org.ispar.macro.UtlText.KEEP;
import static org.ispar.macro.UtlText.SALVAGE;
import static org.ispar.macro.UtlText.SELL;
import static org.ispar.macro.hunt.Hunts.settings;

import java.time.Duration;
import java.util.List;
import java.util.regex.Pattern;
import org.ispar.client.Bot;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.space.Vector3;
import org.ispar.core.terms.ItemType;
import org.ispar.macro.UtlText;
import org.ispar.macro.route.NavRoute;
import org.ispar.macro.route.Waypoint;
import org.ispar.testkit.PracticeWorld;
import org.ispar.world.Filters;
import org.ispar.world.objects.ClientObject;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HunterTest {
    private static final HuntPlan UNBUFFED =
            HuntPlan.here().withSettings(settings("buffs.enabled = false"));

    @AutoClose private final Hunts hunts = new Hunts();
    private final PracticeWorld world = hunts.world;
    private final Bot bot = hunts.bot;

    @Test
    void withNoSettingsItBuffsAndFightsWithWhatIsInItsHand() {
        var report = hunts.run(HuntPlan.here(), 120);

        assertThat(hunts.steps)
                .containsSubsequence(
                        "Casting Strength Self I",
                        "Casting Armor Self I",
                        "Fighting Field Rat with Bronze Sword");
        assertThat(report.kills()).isPositive();
        assertThat(report.experience()).isEqualTo(400 * report.kills());
        assertThat(report.looted()).isZero();
        assertThat(report.hasFailed()).isFalse();
    }

    @ParameterizedTest
    @CsvSource({"missile, Yew Bow", "magic, Flame Bolt I"})
    void theSettingsChooseTheStyle(String style, String armament) {
        var report =
                hunts.run(
                        HuntPlan.here().withSettings(settings("combat.style = '" + style + "'")),
                        180);

        assertThat(hunts.steps).contains("Fighting Field Rat with " + armament);
        assertThat(report.kills()).isPositive();
    }

    @Test
    void aMonsterGetsTheElementAndTheDebuffsOfItsRuleAndAnIgnoredOneIsLeftAlone() {
        hunts.clearTheField();
        var rat = world.placeAhead(bot, "Field Rat", 4);
        world.placeAhead(bot, "Goblin", 9);
        var rules =
                settings(
                        """
                        buffs.enabled = false
                        combat.style = 'magic'
                        [[monsters]]
                        name = 'Rat$'
                        ignore = true
                        [[monsters]]
                        name = 'Goblin'
                        element = 'cold'
                        debuffs = ['Weakness Other']
                        """);

        var report = hunts.run(HuntPlan.here().withSettings(rules), 90);

        assertThat(hunts.steps)
                .containsSubsequence(
                        "Casting Weakness Other I on Goblin", "Fighting Goblin with Frost Bolt I");
        assertThat(report.kills()).isOne();
        assertThat(world.object(rat)).isPresent();
    }

    @Test
    void attackedBeforeItHasJoinedItsRouteItDebuffsOnceAndThenStrikes() {
        hunts.clearTheField();
        world.placeAhead(bot, "Skeleton", 2);
        world.advance(Duration.ofSeconds(1));
        var route = NavRoute.of(NavRoute.Kind.CIRCULAR, List.of(new Waypoint.Point(hunts.here())));
        var rules =
                settings(
                        "buffs.enabled = false\n[[monsters]]\nname = ''\ndebuffs = ['Imperil Other']");
        var hunter = hunts.hunter(HuntPlan.here().withRoute(route).withSettings(rules));

        assertThat(hunter.run(Duration.ofSeconds(45)).kills()).isOne();
        assertThat(hunts.steps).contains("Casting Imperil Other I on Skeleton");
    }

    @Test
    void whenHealthCannotBeKeptUpItRecallsIfItCan() {
        hunts.clearTheField();
        world.teleport(bot, hunts.position().movedBy(new Vector3(0, -40, 0)));
        world.advance(Duration.ofSeconds(5));
        world.placeAhead(bot, "Skeleton", 2);

        hunts.run(
                HuntPlan.here()
                        .withSettings(
                                settings(
                                        "buffs.enabled = false\nsurvival.heal-below = 0\nsurvival.escape-below = 99")),
                25);

        assertThat(hunts.notices)
                .anyMatch(
                        notice -> notice.startsWith("It recalled to its lifestone: health is at"));
    }

    @Test
    void afterADeathItEmptiesItsCorpseAndPutsOnWhatItWore() {
        hunts.clearTheField();
        var shirt = hunts.thing("Linen Shirt");
        world.schedule(Duration.ofSeconds(5), () -> bot.unwield(shirt));
        world.schedule(Duration.ofSeconds(8), () -> world.setHealth(bot.self().guid(), 0));

        hunts.run(UNBUFFED, 60);

        assertThat(hunts.steps)
                .containsSubsequence("Looting its own corpse", "Putting on Linen Shirt");
        assertThat(bot.world().equipment()).anyMatch(Filters.namedExactly("Linen Shirt"));
    }

    @Test
    void itJoinsStacks() {
        world.give(bot, "Apple", 3);
        world.advance(Duration.ofSeconds(1));

        hunts.run(UNBUFFED, 5);

        assertThat(hunts.belongings().filter(Filters.namedExactly("Apple")))
                .extracting(ClientObject::stackSize)
                .containsExactly(15);
    }

    @Test
    void itNeverAttacksAPlayer() {
        hunts.clearTheField();
        world.connect();

        hunts.run(UNBUFFED, 30);

        assertThat(hunts.steps).noneMatch(step -> step.startsWith("Fighting"));
    }

    @Test
    void healingBreaksOffAFightWhichThenGoesOn() {
        hunts.clearTheField();
        world.placeAhead(bot, "Skeleton", 3);
        world.schedule(Duration.ofSeconds(4), () -> world.setHealth(bot.self().guid(), 20));

        var report = hunts.run(UNBUFFED, 90);

        assertThat(hunts.steps)
                .containsSubsequence("Fighting Skeleton with Bronze Sword", "Using Health Potion");
        assertThat(report.kills()).isOne();
        assertThat(report.deaths()).isZero();
    }

    @Test
    void whenHealthCannotBeKeptUpItLogsOffAndSaysWhy() {
        hunts.clearTheField();
        hunts.belongings()
                .filter(Filters.named(Pattern.compile("Potion|Kit|Wand")))
                .forEach(thing -> world.remove(thing.guid()));
        world.placeAhead(bot, "Stone Golem", 3);

        var report =
                hunts.run(
                        HuntPlan.here().withSettings(settings("survival.escape-below = 55")), 120);

        assertThat(report.hasFailed()).isTrue();
        assertThat(report.why()).startsWith("it logged off: health is at");
        assertThat(bot.world().isInWorld()).isFalse();
    }

    @Test
    void itGivesUpOnAMonsterThatItCannotHurt() {
        hunts.clearTheField();
        var rat = world.placeAhead(bot, "Field Rat", 3);
        for (int tenths = 1; tenths < 3_300; tenths++) {
            world.schedule(Duration.ofMillis(100L * tenths), () -> world.setHealth(rat, 24));
        }

        var report =
                hunts.run(
                        HuntPlan.here()
                                .withSettings(settings("buffs.enabled = false\ncombat.power = 0")),
                        320);

        assertThat(report.kills()).isZero();
        assertThat(hunts.notices).contains("It gave up on Field Rat: it can't be reached or hurt.");
    }

    @Test
    void itSalvagesAndSellsOnlyWhatItLootedThoughItsOwnThingsMeetTheRules() {
        hunts.clearTheField();
        var ownDagger = world.give(bot, "Iron Dagger", 1);
        var ownPelt = world.give(bot, "Rat Pelt", 1);
        world.placeAhead(bot, "Goblin", 3);
        world.placeAhead(bot, "Goblin", 3.5);
        world.placeAhead(bot, "Field Rat", 4);
        var profile =
                new UtlText()
                        .rule(SALVAGE, "1|Dagger|1")
                        .rule(KEEP, "1|Pyreal|1")
                        .rule(SELL)
                        .profile();
        var route =
                NavRoute.of(
                        NavRoute.Kind.ONCE,
                        List.of(
                                new Waypoint.Vendor(
                                        hunts.here(), ObjectGuid.NONE, "Mara the Grocer")));
        var before =
                hunts.belongings()
                        .filter(thing -> thing.maxStackSize() <= 1)
                        .map(ClientObject::guid)
                        .toList();

        var report = hunts.run(UNBUFFED.withLoot(profile).withRoute(route), 150);

        assertThat(List.of(report.kills(), report.salvaged(), report.sold()))
                .containsExactly(3L, 2L, 1L);
        assertThat(hunts.belongings().map(ClientObject::guid))
                .containsAll(before)
                .contains(ownDagger, ownPelt);
        assertThat(hunts.belongings().filter(Filters.type(ItemType.TINKERING_MATERIAL))).hasSize(1);
        assertThat(world.differences(bot)).isEmpty();
    }

    @Test
    void whatCannotBeSalvagedIsNotTakenForThat() {
        hunts.clearTheField();
        world.placeAhead(bot, "Skeleton", 3);

        var report = hunts.run(UNBUFFED.withLoot(new UtlText().rule(SALVAGE).profile()), 60);

        assertThat(report.kills()).isOne();
        assertThat(report.looted()).isZero();
    }

    @Test
    void itTakesNoMoreThanARuleKeepsUpTo() {
        hunts.clearTheField();
        world.placeAhead(bot, "Skeleton", 3);

        hunts.run(UNBUFFED.withLoot(new UtlText().keepUpTo(2, "1|Old Bone|1").profile()), 60);

        assertThat(hunts.count("Old Bone")).isEqualTo(2);
    }

    @Test
    void itRestocksWhatTheSettingsName() {
        var route =
                NavRoute.of(
                        NavRoute.Kind.ONCE,
                        List.of(
                                new Waypoint.Vendor(
                                        hunts.here(), ObjectGuid.NONE, "Mara the Grocer")));
        hunts.clearTheField();

        hunts.run(
                HuntPlan.here()
                        .withRoute(route)
                        .withSettings(settings("restock.'Health Potion' = 8")),
                90);

        assertThat(hunts.count("Health Potion")).isEqualTo(8);
    }

    @Test
    void itStopsAtOnceWhenToldAndMovesNoFurther() {
        var hunter =
                hunts.hunter(
                        Hunts.walking(NavRoute.Kind.ONCE, new Waypoint.Point(hunts.away(0, 40))));
        world.schedule(Duration.ofSeconds(4), () -> hunter.stop("you took control"));

        var report = hunter.run(Duration.ofHours(1));
        world.advance(Duration.ofSeconds(1));
        var stood = hunts.here();
        world.advance(Duration.ofSeconds(5));

        assertThat(report.why()).isEqualTo("you took control");
        assertThat(report.hasFailed()).isFalse();
        assertThat(report.time()).isLessThan(Duration.ofMillis(4_100));
        assertThat(hunts.here()).isEqualTo(stood);
    }

    @Test
    void dyingTooOftenEndsTheHunt() {
        for (int minute = 1; minute <= 2; minute++) {
            world.schedule(Duration.ofMinutes(minute), () -> world.setHealth(bot.self().guid(), 0));
        }

        var report =
                hunts.run(
                        HuntPlan.here().withSettings(settings("survival.most-deaths-an-hour = 1")),
                        600);

        assertThat(report.deaths()).isEqualTo(2);
        assertThat(report.hasFailed()).isTrue();
        assertThat(report.why()).contains("most-deaths-an-hour (1)");
    }
}
