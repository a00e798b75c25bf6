package org.ispar.practice.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.space.Vector3;
import org.ispar.core.terms.AttackHeight;
import org.ispar.core.terms.ChatChannel;
import org.ispar.core.terms.CombatMode;
import org.ispar.core.terms.ConfirmationType;
import org.ispar.core.terms.EquipMask;
import org.ispar.core.terms.Vital;
import org.ispar.core.value.Named;
import org.ispar.practice.assets.catalogue.PracticeSpell;
import org.ispar.practice.assets.catalogue.Village;
import org.ispar.practice.control.TrueObject;
import org.ispar.practice.control.WorldControl;
import org.ispar.practice.testing.Playground;
import org.ispar.practice.testing.Visitor;
import org.ispar.protocol.message.GameAction;
import org.ispar.protocol.message.allegiance.BreakAllegiance;
import org.ispar.protocol.message.allegiance.SwearAllegiance;
import org.ispar.protocol.message.appraisal.Appraise;
import org.ispar.protocol.message.book.QueryPage;
import org.ispar.protocol.message.chat.Talk;
import org.ispar.protocol.message.chat.TalkOnChannel;
import org.ispar.protocol.message.combat.CancelAttack;
import org.ispar.protocol.message.combat.ChangeCombatMode;
import org.ispar.protocol.message.combat.MeleeAttack;
import org.ispar.protocol.message.combat.MissileAttack;
import org.ispar.protocol.message.combat.QueryHealth;
import org.ispar.protocol.message.fellowship.CreateFellowship;
import org.ispar.protocol.message.fellowship.DismissFellow;
import org.ispar.protocol.message.fellowship.QuitFellowship;
import org.ispar.protocol.message.fellowship.RecruitFellow;
import org.ispar.protocol.message.inventory.DropItem;
import org.ispar.protocol.message.inventory.GiveItem;
import org.ispar.protocol.message.inventory.MergeStacks;
import org.ispar.protocol.message.inventory.MoveItem;
import org.ispar.protocol.message.inventory.Salvage;
import org.ispar.protocol.message.inventory.SplitToContainer;
import org.ispar.protocol.message.inventory.SplitToGround;
import org.ispar.protocol.message.inventory.SplitToWield;
import org.ispar.protocol.message.inventory.Use;
import org.ispar.protocol.message.inventory.UseWithTarget;
import org.ispar.protocol.message.inventory.WieldItem;
import org.ispar.protocol.message.login.LogOff;
import org.ispar.protocol.message.login.LoginComplete;
import org.ispar.protocol.message.magic.CastSpellOn;
import org.ispar.protocol.message.movement.AutonomousPosition;
import org.ispar.protocol.message.movement.ReportStamps;
import org.ispar.protocol.message.movement.Stamps;
import org.ispar.protocol.message.player.ConfirmationResponse;
import org.ispar.protocol.message.player.RaiseVital;
import org.ispar.protocol.message.player.RecallToLifestone;
import org.ispar.protocol.message.player.Suicide;
import org.ispar.protocol.message.trade.AcceptTrade;
import org.ispar.protocol.message.trade.AddToTrade;
import org.ispar.protocol.message.trade.OpenTrade;
import org.ispar.protocol.message.vendor.Buy;
import org.ispar.protocol.message.vendor.ItemAmount;
import org.ispar.protocol.message.vendor.Sell;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Players who do anything to anything, in any order, as a buggy bot would. */
class RandomPlayTest {
    private static final int STEPS = Integer.getInteger("ispar.randomPlay.steps", 1_500);
    private static final List<String> PROPS =
            List.of(
                    "Oak Chest",
                    "Strongbox",
                    "Door",
                    "Mara the Grocer",
                    "Field Rat",
                    "Stone Golem",
                    "Pack",
                    "Arrow",
                    "Lifestone",
                    "Portal to the Village");

    private final Playground playground = Playground.withoutStrollers();
    private final WorldControl control = playground.control();
    private final List<Visitor> players =
            List.of(playground.enter("alice"), playground.enter("bob"), playground.enter("carol"));
    private SplittableRandom random;
    private List<ObjectGuid> near;

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void nothingThrowsAndEveryObjectStaysInExactlyOnePlace(long seed) {
        random = new SplittableRandom(seed);
        for (int step = 0; step < STEPS; step++) {
            var player = any(players);
            if (step % 25 == 0) {
                control.place(any(PROPS), Village.START.movedBy(new Vector3(0, 1, 0)), 2);
                near =
                        control.objects().stream()
                                .filter(thing ->
                                        thing.position()
                                                .map(at -> at.distanceTo(Village.START) < 4)
                                                .orElse(true))
                                .map(TrueObject::guid)
                                .toList();
            }
            if (random.nextInt(150) == 0) {
                player.send(new LogOff(null)).enter();
            }
            player.act(
                            random.nextBoolean() ? itemAction(player) : otherAction(player),
                            random.nextInt(4) * 0.15)
                    .take();
        }

        var all = control.objects();
        var held =
                all.stream()
                        .flatMap(thing ->
                                Stream.of(thing.items(), thing.packs(), thing.equipment())
                                        .flatMap(List::stream));
        var standing =
                all.stream().filter(thing -> thing.position().isPresent()).map(TrueObject::guid);
        assertThat(Stream.concat(held, standing).sorted().toList())
                .isEqualTo(all.stream().map(TrueObject::guid).sorted().toList());
        assertThat(all)
                .allMatch(thing ->
                        thing.stackSize() >= 1 && thing.stackSize() <= thing.maxStackSize());
    }

    private GameAction itemAction(Visitor player) {
        var self = player.self();
        var own =
                Stream.of(self.items(), self.packs(), self.equipment(), List.of(any(near)))
                        .flatMap(List::stream)
                        .toList();
        var item = any(random.nextInt(3) == 0 ? near : own);
        var other =
                random.nextBoolean()
                        ? any(near)
                        : any(List.of(player.guid(), any(own), any(players).guid()));
        int amount = any(List.of(-1, 0, 1, 1, 1, 2, 12, Integer.MAX_VALUE));
        var lines = List.of(new ItemAmount(amount, item), new ItemAmount(1, any(own)));
        return any(
                List.of(
                        new MoveItem(item, other, amount),
                        new MoveItem(item, player.guid(), 0),
                        new DropItem(item),
                        new WieldItem(item, EquipMask.of(-1)),
                        new GiveItem(other, item, amount),
                        new SplitToContainer(item, other, 0, amount),
                        new SplitToGround(item, amount),
                        new SplitToWield(item, EquipMask.MISSILE_AMMO, amount),
                        new MergeStacks(item, other, amount),
                        new Use(other),
                        new UseWithTarget(item, other),
                        new Appraise(other),
                        new Buy(other, lines, null),
                        new Sell(other, lines),
                        new Salvage(item, List.of(other)),
                        new AddToTrade(item, 0),
                        new QueryPage(item, amount)));
    }

    private GameAction otherAction(Visitor player) {
        var target = any(near);
        var someone = any(players).guid();
        var type = any(List.of(ConfirmationType.FELLOWSHIP, ConfirmationType.SWEAR_ALLEGIANCE));
        return any(
                List.of(
                        new ChangeCombatMode(any(Named.all(CombatMode.class))),
                        new ChangeCombatMode(CombatMode.PEACE),
                        new MeleeAttack(target, AttackHeight.LOW, Float.NaN),
                        new MissileAttack(target, AttackHeight.HIGH, 2),
                        new CancelAttack(),
                        new CastSpellOn(target, any(List.of(PracticeSpell.values())).id()),
                        new QueryHealth(target),
                        new OpenTrade(someone),
                        new AcceptTrade(someone, 0, 0, someone, true, true, null, null),
                        new CreateFellowship("Band", true),
                        new RecruitFellow(someone),
                        new DismissFellow(someone),
                        new QuitFellowship(random.nextBoolean()),
                        new SwearAllegiance(someone),
                        new BreakAllegiance(someone),
                        new ConfirmationResponse(type, random.nextInt(12), true),
                        new TalkOnChannel(any(Named.all(ChatChannel.class)), "Hello"),
                        new LoginComplete(),
                        new RaiseVital(Vital.MAX_HEALTH, 100),
                        new Talk(
                                "@ci "
                                        + any(
                                                List.of(
                                                        "Arrow",
                                                        "Yew Bow",
                                                        "Ash Wand",
                                                        "Pack",
                                                        "Pyreal"))),
                        random.nextInt(8) == 0 ? new Suicide() : new RecallToLifestone(),
                        new AutonomousPosition(
                                random.nextBoolean() ? Village.START : player.ahead(0.3f),
                                ReportStamps.of(Stamps.ZERO),
                                true)));
    }

    private <T> T any(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
