package org.ispar.practice.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.Function;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.identity.SpellId;
import org.ispar.core.space.Vector3;
import org.ispar.core.terms.AttackHeight;
import org.ispar.core.terms.Attribute;
import org.ispar.core.terms.ChatChannel;
import org.ispar.core.terms.ChatRoom;
import org.ispar.core.terms.ChatType;
import org.ispar.core.terms.CombatMode;
import org.ispar.core.terms.ConfirmationType;
import org.ispar.core.terms.EquipMask;
import org.ispar.core.terms.Skill;
import org.ispar.practice.assets.catalogue.PracticeSpell;
import org.ispar.practice.control.WorldControl;
import org.ispar.practice.testing.AceSteps;
import org.ispar.practice.testing.Playground;
import org.ispar.protocol.message.allegiance.QueryAllegianceMember;
import org.ispar.protocol.message.allegiance.SwearAllegiance;
import org.ispar.protocol.message.allegiance.WatchAllegiance;
import org.ispar.protocol.message.appraisal.Appraise;
import org.ispar.protocol.message.chat.Emote;
import org.ispar.protocol.message.chat.SquelchCharacter;
import org.ispar.protocol.message.chat.Talk;
import org.ispar.protocol.message.chat.TalkInRoom;
import org.ispar.protocol.message.chat.TalkOnChannel;
import org.ispar.protocol.message.chat.Tell;
import org.ispar.protocol.message.combat.ChangeCombatMode;
import org.ispar.protocol.message.combat.MeleeAttack;
import org.ispar.protocol.message.combat.MissileAttack;
import org.ispar.protocol.message.combat.QueryHealth;
import org.ispar.protocol.message.fellowship.CreateFellowship;
import org.ispar.protocol.message.fellowship.QuitFellowship;
import org.ispar.protocol.message.fellowship.RecruitFellow;
import org.ispar.protocol.message.inventory.DropItem;
import org.ispar.protocol.message.inventory.GiveItem;
import org.ispar.protocol.message.inventory.MergeStacks;
import org.ispar.protocol.message.inventory.MoveItem;
import org.ispar.protocol.message.inventory.SplitToContainer;
import org.ispar.protocol.message.inventory.SplitToGround;
import org.ispar.protocol.message.inventory.StopViewingContents;
import org.ispar.protocol.message.inventory.Use;
import org.ispar.protocol.message.inventory.UseWithTarget;
import org.ispar.protocol.message.inventory.WieldItem;
import org.ispar.protocol.message.login.EnterWorld;
import org.ispar.protocol.message.login.EnterWorldRequest;
import org.ispar.protocol.message.login.LogOff;
import org.ispar.protocol.message.login.LoginComplete;
import org.ispar.protocol.message.magic.CastSpellOn;
import org.ispar.protocol.message.movement.Jump;
import org.ispar.protocol.message.movement.ReportStamps;
import org.ispar.protocol.message.movement.Stamps;
import org.ispar.protocol.message.object.CreateObject;
import org.ispar.protocol.message.patch.DatInterrogationResponse;
import org.ispar.protocol.message.player.AddShortcut;
import org.ispar.protocol.message.player.ConfirmationRequest;
import org.ispar.protocol.message.player.ConfirmationResponse;
import org.ispar.protocol.message.player.Ping;
import org.ispar.protocol.message.player.RaiseAttribute;
import org.ispar.protocol.message.player.RaiseSkill;
import org.ispar.protocol.message.player.RecallToLifestone;
import org.ispar.protocol.message.player.Shortcut;
import org.ispar.protocol.message.player.Suicide;
import org.ispar.protocol.message.social.AddFriend;
import org.ispar.protocol.message.trade.AcceptTrade;
import org.ispar.protocol.message.trade.AddToTrade;
import org.ispar.protocol.message.trade.CloseTrade;
import org.ispar.protocol.message.trade.OpenTrade;
import org.ispar.protocol.message.vendor.Buy;
import org.ispar.protocol.message.vendor.ItemAmount;
import org.ispar.protocol.message.vendor.Sell;
import org.ispar.protocol.message.vendor.VendorShop;
import org.junit.jupiter.api.Test;

/** Repeats the steps of the sessions recorded from ACE, and expects its answers in its order. */
class RecordedOrderTest {
    /** ACE tells a character's age every few seconds, with the opcode of any other number. */
    private static final String NUMBER = "0x02CD";

    /** Recovery comes at its own times on both servers. */
    private static final String VITAL = "0x02E9";

    private static final String MOVEMENT = "0xF74C";
    private static final String CREATE = "0xF745";
    private static final String HEALTH = "event 0x01C0";

    private final Playground playground = Playground.withoutStrollers();
    private final WorldControl control = playground.control();

    @Test
    void loggingInTalkingAndLoggingOff() {
        var ace = new AceSteps("login");
        var alice = playground.connect("alice");
        ace.check("log in", alice.take());
        ace.check(
                "answer the DAT interrogation",
                alice.send(DatInterrogationResponse.claiming(2072, 982, 994)).take());
        ace.check("ask to enter", alice.send(new EnterWorldRequest()).take());
        ace.check(
                "enter the world",
                alice.send(new EnterWorld(control.character("Alice").orElseThrow(), "alice"))
                        .take(),
                NUMBER,
                CREATE);
        ace.check("login complete", alice.act(new LoginComplete()).take());
        ace.check("say hello", alice.act(new Talk("Hello")).take());
        ace.check("ping", alice.act(new Ping()).take());
        ace.check("log off", alice.send(new LogOff(null)).take());
    }

    @Test
    void movingThingsWithinThePacks() {
        var ace = new AceSteps("inventory");
        var alice = playground.enter("alice");
        var sword = alice.find("Bronze Sword");
        var apples = alice.find("Apple");
        var pack = alice.find("Pack");
        var boots = alice.find("Leather Boots");
        ace.check("appraise the sword", alice.act(new Appraise(sword)).take());
        ace.check(
                "appraise a guid that doesn't exist",
                alice.act(new Appraise(new ObjectGuid(0x80FFFFFF))).take());
        ace.check(
                "wield the bow while holding the sword (refused)",
                alice.act(new WieldItem(alice.find("Yew Bow"), EquipMask.MISSILE_WEAPON)).take(),
                NUMBER);
        ace.check(
                "unwield the sword into slot 3",
                alice.act(new MoveItem(sword, alice.guid(), 3)).take());
        ace.check(
                "move the wand to slot 5",
                alice.act(new MoveItem(alice.find("Ash Wand"), alice.guid(), 5)).take());
        ace.check(
                "put the side pack in itself (refused)",
                alice.act(new MoveItem(pack, pack, 0)).take());
        var split = alice.act(new SplitToContainer(apples, alice.guid(), 0, 3)).take();
        ace.check("split apples into the main pack", split, NUMBER);
        var part = split.only(CreateObject.class).guid();
        ace.check(
                "split more apples than there are (refused)",
                alice.act(new SplitToContainer(apples, alice.guid(), 0, 99)).take());
        ace.check("merge one apple back", alice.act(new MergeStacks(part, apples, 1)).take());
        ace.check("merge the rest back", alice.act(new MergeStacks(part, apples, 2)).take());
        ace.check("eat an apple", alice.act(new Use(apples), 1).take());
        ace.check("take off the boots", alice.act(new MoveItem(boots, alice.guid(), 0)).take());
        ace.check("wear the boots", alice.act(new WieldItem(boots, EquipMask.FOOT_WEAR)).take());
        ace.check(
                "add a shortcut (no answer)",
                alice.act(new AddShortcut(new Shortcut(17, boots))).take());
        ace.check(
                "wield the sword", alice.act(new WieldItem(sword, EquipMask.MELEE_WEAPON)).take());
        assertThat(playground.truth(apples).stackSize()).isEqualTo(11);
    }

    @Test
    void droppingAndPickingUp() {
        var ace = new AceSteps("inventory");
        var alice = playground.enter("alice");
        var shield = alice.find("Round Shield");
        var apples = alice.find("Apple");
        var pack = alice.find("Pack");
        ace.check("drop the shield", alice.act(new DropItem(shield), 1).take(), NUMBER);
        ace.check("pick the shield up", alice.act(new MoveItem(shield, alice.guid(), 0), 1).take());
        ace.check(
                "drop an attuned item (refused)",
                alice.act(new DropItem(alice.find("Keepsake"))).take());
        var split = alice.act(new SplitToGround(apples, 1), 1).take();
        ace.check("split an apple onto the ground", split, NUMBER);
        ace.check(
                "pick it up into the stack",
                alice.act(new MergeStacks(split.only(CreateObject.class).guid(), apples, 1), 1)
                        .take(),
                CREATE);
        ace.check("drop the side pack with its contents", alice.act(new DropItem(pack), 1).take());
        ace.check(
                "pick the side pack up", alice.act(new MoveItem(pack, alice.guid(), 0), 1).take());
        ace.check(
                "pick up something fixed (refused)",
                alice.act(new MoveItem(alice.find("Lifestone"), alice.guid(), 0)).take());
        ace.check(
                "pick up a guid that doesn't exist (refused)",
                alice.act(new MoveItem(new ObjectGuid(0x80FFFFFF), alice.guid(), 0)).take());
        var ingot = control.place("Huge Ingot", alice.ahead(1));
        ace.check("an anvil appears", alice.take());
        ace.check(
                "pick up the anvil (refused: too heavy)",
                alice.act(new MoveItem(ingot, alice.guid(), 0)).take());
        ace.checkEvents(
                "drop two things at once",
                alice.act(new DropItem(shield))
                        .act(new DropItem(alice.find("Ash Wand")), 1)
                        .take());
    }

    @Test
    void shoppingAndUsingTheTown() {
        var ace = new AceSteps("town");
        var alice = playground.enter("alice");
        var smith = control.place("Torvald the Smith", alice.ahead(8));
        alice.take();
        var shop = alice.act(new Use(smith)).stepTo(alice.ahead(5)).take();
        ace.checkEvents("use the vendor from afar and follow the server's move-to", shop);
        Function<String, ObjectGuid> ware =
                name ->
                        shop.only(VendorShop.class).wares().stream()
                                .filter(each -> each.weenie().name().equals(name))
                                .findFirst()
                                .orElseThrow()
                                .guid();
        ace.check(
                "buy three apples",
                alice.act(new Buy(smith, List.of(new ItemAmount(3, ware.apply("Arrow"))), null))
                        .take());
        ace.check(
                "buy an anvil (refused)",
                alice.act(
                                new Buy(
                                        smith,
                                        List.of(new ItemAmount(1, ware.apply("Huge Ingot"))),
                                        null))
                        .take());
        ace.check(
                "sell the bow",
                alice.act(new Sell(smith, List.of(new ItemAmount(1, alice.find("Yew Bow")))))
                        .take());

        var door = control.place("Door", alice.ahead(1));
        var strongbox = control.place("Strongbox", alice.ahead(1));
        var chest = control.place("Oak Chest", alice.ahead(1));
        alice.take();

        ace.check("open the door", alice.act(new Use(door)).take());
        ace.check("open a locked chest (refused)", alice.act(new Use(strongbox)).take(), NUMBER);
        ace.check(
                "unlock it",
                alice.act(new UseWithTarget(alice.find("Brass Key"), strongbox)).take(),
                MOVEMENT);
        ace.check("open a chest", alice.act(new Use(chest)).take(), MOVEMENT);
        ace.check(
                "take from the chest",
                alice.act(new MoveItem(alice.find("Cheese"), alice.guid(), 0), 1).take(),
                NUMBER);
        ace.check(
                "put the wand in the chest",
                alice.act(new MoveItem(alice.find("Ash Wand"), chest, 0), 1).take());
        ace.check("close the chest by using it", alice.act(new Use(chest)).take());
    }

    @Test
    void travelling() {
        var ace = new AceSteps("town");
        var alice = playground.enter("alice");
        var lifestone = alice.find("Lifestone");
        var portal = alice.find("Portal to the Outpost");
        alice.stepTo(lifestone).take();
        ace.check("bind to the lifestone", alice.act(new Use(lifestone), 1).take());
        ace.check(
                "jump",
                alice.act(
                                new Jump(
                                        0.5f,
                                        new Vector3(0, 0, 4),
                                        alice.position(),
                                        ReportStamps.of(Stamps.ZERO)))
                        .take());
        alice.stepTo(portal).take();
        ace.check("take the portal", alice.act(new Use(portal)).take(), CREATE, NUMBER, VITAL);
        ace.check("login complete after the teleport", alice.act(new LoginComplete()).take());
        ace.check(
                "recall to the lifestone",
                alice.act(new RecallToLifestone(), 1).take(),
                CREATE,
                NUMBER);
    }

    @Test
    void fighting() {
        var ace = new AceSteps("combat");
        var alice = playground.enter("alice");
        var rat = control.place("Field Rat", alice.ahead(3));
        alice.take();
        ace.checkEvents("select the rat", alice.act(new QueryHealth(rat)).take());
        ace.checkEvents(
                "attack in peace mode (refused)",
                alice.act(new MeleeAttack(rat, AttackHeight.MEDIUM, 0.5f)).take(),
                HEALTH);
        alice.act(new ChangeCombatMode(CombatMode.MELEE)).take();
        var fight = alice.act(new MeleeAttack(rat, AttackHeight.MEDIUM, 0.5f), 3).take();
        ace.checkEvents("attack until it dies", fight, HEALTH, "event 0x01B4");
        assertThat(fight.codes()).endsWith(CREATE, "0xF747");
        ace.check("peace mode", alice.act(new ChangeCombatMode(CombatMode.PEACE)).take(), NUMBER);
        var corpse = alice.find("Corpse of Field Rat");
        alice.stepTo(corpse).take();
        ace.check("open the corpse", alice.act(new Use(corpse)).take());
        ace.check(
                "loot the tail",
                alice.act(new MoveItem(alice.find("Rat Pelt"), alice.guid(), 0), 1).take(),
                VITAL);
        ace.check("close the corpse", alice.act(new StopViewingContents(corpse)).take());
        ace.check("raise strength", alice.act(new RaiseAttribute(Attribute.STRENGTH, 110)).take());
        ace.check("raise run", alice.act(new RaiseSkill(Skill.RUN, 58)).take());
        ace.check(
                "raise strength with experience that isn't there (refused)",
                alice.act(new RaiseAttribute(Attribute.STRENGTH, 3_000_000)).take());
        ace.check(
                "heal oneself with a kit (refused: not hurt)",
                alice.act(new UseWithTarget(alice.find("Healing Kit"), alice.guid())).take(),
                NUMBER,
                "0xF747");
        ace.checkEvents("die", alice.act(new Suicide(), 2).take());
    }

    @Test
    void shootingAndCasting() {
        var ace = new AceSteps("combat");
        var alice = playground.enter("alice");
        var bow = alice.find("Yew Bow");
        alice.act(new MoveItem(alice.find("Bronze Sword"), alice.guid(), 0)).take();
        ace.check("wield the bow", alice.act(new WieldItem(bow, EquipMask.MISSILE_WEAPON)).take());
        ace.check(
                "missile mode without arrows (refused)",
                alice.act(new ChangeCombatMode(CombatMode.MISSILE), 1).take());
        ace.check(
                "wield the arrows",
                alice.act(new WieldItem(alice.find("Arrow"), EquipMask.MISSILE_AMMO)).take());
        ace.check("missile mode", alice.act(new ChangeCombatMode(CombatMode.MISSILE), 1).take());
        var rat = control.place("Field Rat", alice.ahead(10));
        ace.checkEvents(
                "shoot until it dies",
                alice.act(new MissileAttack(rat, AttackHeight.MEDIUM, 0.5f), 4).take(),
                HEALTH);
        alice.act(new ChangeCombatMode(CombatMode.PEACE))
                .act(new MoveItem(bow, alice.guid(), 0))
                .take();
        ace.check(
                "wield the wand",
                alice.act(new WieldItem(alice.find("Ash Wand"), EquipMask.HELD)).take());
        ace.check("magic mode", alice.act(new ChangeCombatMode(CombatMode.MAGIC)).take());
        ace.checkEvents(
                "cast a buff on oneself",
                alice.act(new CastSpellOn(alice.guid(), PracticeSpell.STRENGTH_SELF.id()), 2)
                        .take());
        ace.check(
                "cast a spell that isn't known (refused)",
                alice.act(new CastSpellOn(alice.guid(), new SpellId(4000))).take());
        var other = control.place("Field Rat", alice.ahead(10));
        ace.checkEvents(
                "cast a bolt",
                alice.act(new CastSpellOn(other, PracticeSpell.FLAME_BOLT.id()), 2).take(),
                HEALTH);
    }

    @Test
    void talkingAndWatchingAnotherPlayer() {
        var ace = new AceSteps("social");
        var alice = playground.enter("alice");
        var bob = playground.enter("bob");
        var sword = bob.find("Bronze Sword");
        var shield = bob.find("Round Shield");
        ace.check("Brenna logs in", alice.take(), VITAL, NUMBER);
        ace.check("tell", alice.act(new Tell("Well met", "bob")).take());
        ace.check(
                "tell someone who isn't there (refused)",
                alice.act(new Tell("Anyone?", "Nobody")).take());
        bob.act(new Tell("And you", "Alice"));
        ace.check("Brenna: tell back", alice.take(), NUMBER);
        bob.act(new Emote("waves"));
        ace.check("Brenna: emote", alice.take(), VITAL);
        ace.check("add a friend", alice.act(new AddFriend("Bob")).take());
        ace.check("appraise a player", alice.act(new Appraise(bob.guid())).take());
        bob.act(new MoveItem(sword, bob.guid(), 0));
        ace.check("Brenna: unwield the sword", alice.take(), "0xF750");
        bob.act(new WieldItem(sword, EquipMask.MELEE_WEAPON));
        ace.check("Brenna: wield the sword", alice.take(), "0xF750", "0xF625", NUMBER);
        bob.act(new DropItem(shield), 1);
        ace.check("Brenna: drop the shield", alice.take());
        bob.act(new MoveItem(shield, bob.guid(), 0), 1);
        ace.check("Brenna: pick the shield up", alice.take(), VITAL);
    }

    @Test
    void formingAFellowshipAndTrading() {
        var ace = new AceSteps("social");
        var other = new AceSteps("social-other");
        var alice = playground.enter("alice");
        var bob = playground.enter("bob");
        var accept = new AcceptTrade(ObjectGuid.NONE, 0, 0, alice.guid(), true, false, null, null);
        alice.take();
        ace.check(
                "start a fellowship",
                alice.act(new CreateFellowship("Friends", true)).take(),
                NUMBER);
        ace.check("recruit", alice.act(new RecruitFellow(bob.guid())).take());
        other.check(
                "say yes",
                bob.act(
                                new ConfirmationResponse(
                                        ConfirmationType.FELLOWSHIP,
                                        bob.take().only(ConfirmationRequest.class).context(),
                                        true))
                        .take(),
                VITAL);
        ace.check("Brenna: say yes", alice.take(), VITAL);
        ace.check(
                "speak on the fellowship's channel",
                alice.act(new TalkOnChannel(ChatChannel.FELLOWSHIP, "Onward")).take());
        ace.check("open a trade", alice.act(new OpenTrade(bob.guid())).take());
        ace.check(
                "offer the shield",
                alice.act(new AddToTrade(alice.find("Round Shield"), 0)).take());
        bob.act(new AddToTrade(bob.find("Arrow"), 0));
        ace.check("Brenna: offer the arrows", alice.take(), NUMBER, VITAL);
        ace.check("accept the trade", alice.act(accept).take());
        bob.take();
        other.check("accept the trade", bob.act(accept).take(), NUMBER);
        ace.check("Brenna: accept the trade", alice.take(), NUMBER);
        ace.check("close the trade", alice.act(new CloseTrade()).take(), VITAL);
        ace.check(
                "give the sword",
                alice.act(new GiveItem(bob.guid(), alice.find("Ash Wand"), 1)).take(),
                NUMBER,
                MOVEMENT);
        ace.check("disband the fellowship", alice.act(new QuitFellowship(true)).take());
    }

    @Test
    void swearingAllegiance() {
        var ace = new AceSteps("allegiance");
        var alice = playground.enter("alice");
        var bob = playground.enter("bob");
        alice.take();
        ace.check(
                "speak on the General channel",
                alice.send(
                                TalkInRoom.of(
                                        1, 2, ChatRoom.GENERAL, alice.guid(), "Anyone for a hunt?"))
                        .take());
        bob.act(new SwearAllegiance(alice.guid()));
        var question = alice.take();
        ace.check("Brenna: swear allegiance", question);
        ace.checkEvents(
                "say yes",
                alice.act(
                                new ConfirmationResponse(
                                        ConfirmationType.SWEAR_ALLEGIANCE,
                                        question.only(ConfirmationRequest.class).context(),
                                        true))
                        .take(),
                "event 0x0295");
        ace.check("ask for the allegiance", alice.act(new WatchAllegiance(true)).take());
        ace.check("ask about a member", alice.act(new QueryAllegianceMember("Bob")).take());
        ace.check(
                "squelch a player",
                alice.act(new SquelchCharacter(true, bob.guid(), "Bob", ChatType.ALL_CHANNELS))
                        .take());
    }
}
