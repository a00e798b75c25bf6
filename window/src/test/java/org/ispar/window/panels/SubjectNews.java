package org.ispar.window.panels;

import java.util.List;
import java.util.Map;
import org.ispar.client.Bot;
import org.ispar.client.bot.LiveBot;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.identity.SpellId;
import org.ispar.core.identity.WeenieClassId;
import org.ispar.core.terms.EnchantmentType;
import org.ispar.core.terms.HouseType;
import org.ispar.core.terms.IntProperty;
import org.ispar.core.terms.Skill;
import org.ispar.core.wire.Table;
import org.ispar.protocol.message.EventMessage;
import org.ispar.protocol.message.GameEvent;
import org.ispar.protocol.message.chess.ChessJoined;
import org.ispar.protocol.message.chess.ChessStarted;
import org.ispar.protocol.message.house.GuestList;
import org.ispar.protocol.message.house.HouseAccess;
import org.ispar.protocol.message.house.HouseData;
import org.ispar.protocol.message.house.HouseFlags;
import org.ispar.protocol.message.house.HouseProfile;
import org.ispar.protocol.message.house.Payment;
import org.ispar.protocol.message.magic.EnchantmentDataBuilder;
import org.ispar.protocol.message.magic.LayeredSpell;
import org.ispar.protocol.message.magic.UpdateEnchantment;
import org.ispar.protocol.message.property.PublicUpdateInt;
import org.ispar.protocol.message.social.ContractList;
import org.ispar.protocol.message.social.ContractStage;
import org.ispar.protocol.message.social.ContractTracker;
import org.ispar.protocol.message.social.TitleList;

/** Tells a client of the subjects that the practice server lacks, as a server would. */
final class SubjectNews {
    static final ObjectGuid BOARD = new ObjectGuid(0x7A9B4002);
    static final ObjectGuid VANCE = new ObjectGuid(0x50000777);

    private static final List<Payment> PRICE =
            List.of(
                    new Payment(10_000, 0, new WeenieClassId(273), "Pyreal", "Pyreals"),
                    new Payment(2, 0, new WeenieClassId(11710), "Wax Seal", "Wax Seals"));
    private static final List<Payment> RENT =
            List.of(new Payment(1500, 500, new WeenieClassId(273), "Pyreal", "Pyreals"));

    private SubjectNews() {}

    static void tell(Bot bot, GameEvent... events) {
        for (var event : events) {
            Disguises.tell(
                    ((LiveBot) bot).session(),
                    new EventMessage(bot.world().player().guid(), 0, event));
        }
    }

    /** Makes a sale marker of a fixed thing that can be used, by taking its type away. */
    static void cottageForSale(Bot bot, ObjectGuid crystal) {
        Disguises.tell(
                ((LiveBot) bot).session(),
                new PublicUpdateInt(1, crystal, IntProperty.ITEM_TYPE, 0));
        tell(
                bot,
                new HouseProfile(
                        crystal,
                        1,
                        ObjectGuid.NONE,
                        HouseFlags.ACTIVE,
                        20,
                        -1,
                        -1,
                        -1,
                        false,
                        HouseType.COTTAGE,
                        "",
                        PRICE,
                        RENT));
    }

    static void ownCottageWithAGuest(Bot bot) {
        var here = bot.world().position(bot.self().guid()).orElseThrow();
        tell(
                bot,
                new HouseData(
                        1_700_000_000, 1_700_000_000, HouseType.COTTAGE, false, PRICE, RENT, here),
                new GuestList(
                        0x10000002,
                        HouseAccess.NONE,
                        ObjectGuid.NONE,
                        Table.of(64, Map.of(VANCE, new GuestList.Guest(false, "Vance"))),
                        List.of()));
    }

    /** The 7th is under way, and the 9th can be done again in an hour. */
    static void twoContracts(Bot bot) {
        tell(
                bot,
                new ContractList(
                        Table.of(
                                32,
                                Map.of(
                                        7, new ContractTracker(0, 7, ContractStage.of(7), 0, 0),
                                        9,
                                                new ContractTracker(
                                                        0,
                                                        9,
                                                        ContractStage.DONE_OR_PENDING_REPEAT,
                                                        0,
                                                        3600)))));
    }

    static void titles(Bot bot, int shown, Integer... earned) {
        tell(bot, new TitleList(1, shown, List.of(earned)));
    }

    static void chessAsWhite(Bot bot) {
        tell(bot, new ChessJoined(BOARD, 0), new ChessStarted(BOARD, 0));
    }

    /** Each lasts a minute longer than the one before. */
    static void enchantments(Bot bot, int firstSpell, int count) {
        var type =
                EnchantmentType.SKILL
                        .with(EnchantmentType.SINGLE_STAT)
                        .with(EnchantmentType.ADDITIVE);
        for (int index = 0; index < count; index++) {
            tell(
                    bot,
                    new UpdateEnchantment(
                            new EnchantmentDataBuilder()
                                    .spell(new LayeredSpell(new SpellId(firstSpell + index), 1))
                                    .category(1000 + index)
                                    .power(1)
                                    .caster(ObjectGuid.NONE)
                                    .duration(600 + 60 * index)
                                    .type(type)
                                    .key(Skill.HEALING.value())
                                    .value(1)
                                    .spellSet(0)
                                    .build()));
        }
    }
}
