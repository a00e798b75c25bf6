package org.ispar.client.bot;

import java.util.Optional;
import org.ispar.client.allegiance.AllegianceActions;
import org.ispar.client.allegiance.AllegianceManagementActions;
import org.ispar.client.barber.BarberActions;
import org.ispar.client.body.Body;
import org.ispar.client.body.Readiness;
import org.ispar.client.books.BookActions;
import org.ispar.client.character.AccountActions;
import org.ispar.client.character.CharacterActions;
import org.ispar.client.character.StandingActions;
import org.ispar.client.chat.ChannelActions;
import org.ispar.client.chat.ChatActions;
import org.ispar.client.chess.ChessActions;
import org.ispar.client.combat.CombatActions;
import org.ispar.client.components.ComponentActions;
import org.ispar.client.confirmation.ConfirmationActions;
import org.ispar.client.containers.ContainerActions;
import org.ispar.client.containers.ContainerCloser;
import org.ispar.client.contracts.ContractActions;
import org.ispar.client.corpses.CorpseActions;
import org.ispar.client.creation.CreationChoices;
import org.ispar.client.equipment.Arming;
import org.ispar.client.equipment.EquipmentActions;
import org.ispar.client.fellowship.FellowshipActions;
import org.ispar.client.gamefiles.GameFiles;
import org.ispar.client.house.HouseActions;
import org.ispar.client.inspection.InspectionActions;
import org.ispar.client.items.ItemActions;
import org.ispar.client.magic.MagicActions;
import org.ispar.client.magic.SpellCatalogue;
import org.ispar.client.movement.Locomotion;
import org.ispar.client.movement.MovementActions;
import org.ispar.client.movement.SliceQueue;
import org.ispar.client.raw.RawActions;
import org.ispar.client.recall.RecallActions;
import org.ispar.client.session.Session;
import org.ispar.client.shortcuts.ShortcutActions;
import org.ispar.client.titles.TitleActions;
import org.ispar.client.tools.CraftingActions;
import org.ispar.client.tools.ToolActions;
import org.ispar.client.trade.TradeActions;
import org.ispar.client.use.UseActions;
import org.ispar.client.use.Uses;
import org.ispar.client.vendor.VendorActions;

/** One session's subjects. */
public final class BotSubjects {
    final Body body;
    final AccountActions account;
    final AllegianceActions allegiance;
    final BookActions books;
    final CharacterActions character;
    final ChatActions chat;
    final CombatActions combat;
    final ConfirmationActions confirmations;
    final ContainerActions containers;
    final EquipmentActions equipment;
    final FellowshipActions fellowship;
    final InspectionActions inspection;
    final ItemActions items;
    final MagicActions magic;
    final MovementActions movement;
    final RawActions raw;
    final RecallActions recalls;
    final ShortcutActions shortcuts;
    final ToolActions tools;
    final TradeActions trade;
    final UseActions uses;
    final VendorActions vendors;
    final ContractActions contracts;
    final TitleActions titles;
    final CorpseActions corpses;
    final StandingActions standing;
    final CraftingActions crafting;

    final HouseActions house;
    final ChannelActions channels;
    final ChessActions chess;
    final BarberActions barber;
    final AllegianceManagementActions allegianceManagement;
    final ComponentActions components;
    final CreationChoices creation;

    BotSubjects(Session session, Optional<GameFiles> files, SliceQueue searches) {
        var tasks = session.tasks();
        var locomotion =
                new Locomotion(
                        session,
                        session.model(),
                        searches,
                        files.map(GameFiles::geometry).orElse(null),
                        Uses::onTheWay);
        var arming = new Arming();
        var spells = files.map(GameFiles::spells).orElseGet(() -> new SpellCatalogue(null));
        session.attach(locomotion.part());
        body = new Body(tasks, session.attach(new Readiness(session, tasks)), locomotion);
        session.attach(new ContainerCloser(session));

        account = new AccountActions(session, files);
        allegiance = new AllegianceActions(body);
        books = new BookActions(body);
        character = new CharacterActions(session, tasks, files);
        chat = new ChatActions(session, body, files);
        confirmations = session.attach(new ConfirmationActions(session, tasks));
        containers = new ContainerActions(body);
        equipment = new EquipmentActions(body, arming);
        fellowship = new FellowshipActions(session);
        inspection = new InspectionActions(session, tasks, session.model());
        combat = new CombatActions(session, body, arming, inspection);
        items = new ItemActions(body, confirmations);
        magic = new MagicActions(session, body, arming, spells);
        movement =
                new MovementActions(
                        tasks, locomotion, body.readiness()::await, session.listeners());
        raw = new RawActions(session);
        recalls = new RecallActions(body);
        tools = new ToolActions(body, arming, confirmations);
        trade = session.attach(new TradeActions(session, body));
        uses = new UseActions(body, confirmations);
        shortcuts = new ShortcutActions(body, arming, uses, tools);
        vendors = new VendorActions(session, body);
        contracts = new ContractActions(tasks, files);
        titles = new TitleActions(tasks, files);
        corpses = new CorpseActions(tasks);
        standing = new StandingActions(body);
        crafting = new CraftingActions(body, tools);

        house = new HouseActions(session, body);
        channels = new ChannelActions(tasks, session::world);
        chess = new ChessActions(session, body);
        barber = new BarberActions(session, body, files);
        allegianceManagement = new AllegianceManagementActions(tasks);
        components = new ComponentActions(session, body, files);
        creation = new CreationChoices(files);
    }
}
