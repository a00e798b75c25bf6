package org.ispar.window.panels;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.ispar.commands.find.SavedInventories;
import org.ispar.commands.news.News;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.window.keys.KeyBindings;
import org.ispar.window.panels.base.Arrangement;
import org.ispar.window.panels.base.IconsAndSpells;
import org.ispar.window.panels.base.PanelActions;
import org.ispar.window.panels.base.PanelSettings;
import org.ispar.window.panels.base.WindowPanel;
import org.ispar.window.panels.chat.ChatLog;
import org.ispar.window.panels.chat.ChatPanel;
import org.ispar.window.panels.creation.BarberPanel;
import org.ispar.window.panels.find.FindForm;
import org.ispar.window.panels.find.FindPanel;
import org.ispar.window.panels.hud.CombatPanel;
import org.ispar.window.panels.hud.ConfirmationPanel;
import org.ispar.window.panels.hud.MenuPanel;
import org.ispar.window.panels.hud.MessagePanel;
import org.ispar.window.panels.hud.NoticePanel;
import org.ispar.window.panels.hud.OrdersPanel;
import org.ispar.window.panels.hud.RadarPanel;
import org.ispar.window.panels.hud.TargetPanel;
import org.ispar.window.panels.hud.VitalsPanel;
import org.ispar.window.panels.hud.WarningPanel;
import org.ispar.window.panels.hunt.HuntPanel;
import org.ispar.window.panels.hunt.RememberedPlan;
import org.ispar.window.panels.items.BookPanel;
import org.ispar.window.panels.items.DoubleClickUse;
import org.ispar.window.panels.items.DropRules;
import org.ispar.window.panels.items.ExaminePanel;
import org.ispar.window.panels.items.ItemSlots;
import org.ispar.window.panels.items.SplitPanel;
import org.ispar.window.panels.items.ToolbarPanel;
import org.ispar.window.panels.magic.EnchantmentStrip;
import org.ispar.window.panels.magic.SpellBarPanel;
import org.ispar.window.panels.magic.SpellSlots;
import org.ispar.window.panels.map.MapPanel;
import org.ispar.window.panels.tools.InspectorPanel;
import org.ispar.window.panels.tools.KeysPanel;
import org.ispar.window.panels.tools.OptionsPanel;
import org.ispar.window.panels.tools.ReplayPanel;
import org.ispar.window.sessions.ReplayView;
import org.ispar.world.Event;
import org.ispar.world.events.ChatHeard;
import org.ispar.world.events.LeftWorld;
import org.ispar.world.events.PlayerTeleported;

/** Every panel, wired to the others. Nothing here needs GL. */
final class PanelSet {
    private final PanelActions actions;
    private final List<WindowPanel> panels = new ArrayList<>();
    private final ChatLog log = new ChatLog();
    private final NoticePanel notices = new NoticePanel();
    private final MessagePanel messages = new MessagePanel();
    private final SplitPanel splitter = new SplitPanel();
    private final Arrangement arrangement;
    private final IconsAndSpells iconsAndSpells;
    private final DropRules moves;
    private final ItemSlots slots;
    private final GamePanels game;
    private final KeysPanel keysPanel;
    private final RememberedPlan huntPlan;

    /** What the panels need of the window around them. */
    record Host(
            KeyBindings keys,
            Supplier<Optional<ReplayView>> watched,
            SavedInventories inventories,
            Runnable snapBack,
            Runnable leave,
            Runnable quit) {}

    PanelSet(PanelActions actions, PanelSettings preferences, Host host) {
        this.actions = actions;
        arrangement = new Arrangement(preferences);
        iconsAndSpells = new IconsAndSpells(actions);
        moves = new DropRules(actions, host.snapBack());
        keysPanel = new KeysPanel(host.keys());

        huntPlan = new RememberedPlan(actions, preferences);
        var books = new BookPanel(actions);
        var examiner = new ExaminePanel(actions);
        var using = new DoubleClickUse(actions, moves, books::read);
        slots = new ItemSlots(actions, moves, using, examiner);
        var spells = new SpellSlots(actions, iconsAndSpells);
        var spellBar = new SpellBarPanel(actions, spells, arrangement);
        game = new GamePanels(actions, slots, spells);
        actions.onComplaint(reason -> {
            // With no session it is the start screen's, and must not come back in the game.
            if (actions.source().isPresent()) {
                notices.show(reason);
                log.complain(reason);
            }
        });
        // The menu lists the windows in this order.

        panels.addAll(
                List.of(
                        new VitalsPanel(actions, moves),
                        new TargetPanel(actions, moves, examiner, books),
                        new RadarPanel(actions),
                        new ChatPanel(actions, log, host.quit()),
                        new ToolbarPanel(actions, slots),
                        new CombatPanel(actions, spellBar::isShown),
                        spellBar,
                        new EnchantmentStrip(spells),
                        new MenuPanel(arrangement, panels),
                        new ReplayPanel(host.watched())));
        panels.addAll(game.panels());
        panels.addAll(
                List.of(
                        new MapPanel(actions),
                        new HuntPanel(actions),
                        new FindPanel(new FindForm(actions, host.inventories())),
                        new InspectorPanel(actions),
                        keysPanel,
                        new OptionsPanel(
                                actions,
                                preferences,
                                arrangement,
                                panels,
                                host.leave(),
                                host.quit()),
                        books,
                        examiner,
                        using,
                        splitter,
                        messages,
                        new ConfirmationPanel(actions),
                        new BarberPanel(actions),
                        new OrdersPanel(actions),
                        new WarningPanel(actions),
                        notices));
    }

    /** Plugins' panels are added to it, and taken from it. */
    List<WindowPanel> panels() {
        return panels;
    }

    ChatLog chat() {
        return log;
    }

    Arrangement arrangement() {
        return arrangement;
    }

    IconsAndSpells iconsAndSpells() {
        return iconsAndSpells;
    }

    DropRules moves() {
        return moves;
    }

    ItemSlots slots() {
        return slots;
    }

    SplitPanel splitter() {
        return splitter;
    }

    RememberedPlan huntPlan() {
        return huntPlan;
    }

    KeysPanel keysPanel() {
        return keysPanel;
    }

    /**
     * Any thread may call it. Most events only keep the tables up to date, and are not passed on.
     */
    void hear(Event event) {
        if (event instanceof LeftWorld) {
            actions.post(actions::forgetCharacter);
        }
        // ACE keeps what was left behind for 25 s more.
        if (event instanceof PlayerTeleported
                && event.world()
                        .selection()
                        .filter(thing -> !event.world().isCarried(thing.guid()))
                        .isPresent()) {
            actions.post(() -> actions.select(ObjectGuid.NONE));
        }
        boolean isNews = log.hear(event);
        boolean isShown = game.hear(event);
        if (event instanceof ChatHeard chat && chat.kind() == ChatHeard.Kind.POPUP) {
            messages.show(chat.text());
        }
        if (isNews || isShown) {
            actions.changed();
        }
    }

    /** Any thread may call it. */
    void print(News news) {
        news.text().forEach(line -> log.add(ChatLog.Tab.SYSTEM, line));
        actions.changed();
    }
}
