package org.ispar.window.panels.house;

import static org.ispar.window.panels.view.Views.button;
import static org.ispar.window.panels.view.Views.column;
import static org.ispar.window.panels.view.Views.entry;
import static org.ispar.window.panels.view.Views.form;
import static org.ispar.window.panels.view.Views.grid;
import static org.ispar.window.panels.view.Views.longList;
import static org.ispar.window.panels.view.Views.remark;
import static org.ispar.window.panels.view.Views.text;
import static org.ispar.window.panels.view.Views.toggle;

import java.util.stream.Stream;
import org.ispar.window.panels.base.PanelActions;
import org.ispar.window.panels.base.ServerAnswer;
import org.ispar.window.panels.view.Draft;
import org.ispar.window.panels.view.View;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.player.HouseGuests;

/** Who may enter the house, and use its storage. */
final class GuestsTab {
    private final PanelActions actions;
    private final ServerAnswer<HouseGuests> asked;
    private final Draft name = Draft.of(60);

    GuestsTab(PanelActions actions) {
        this.actions = actions;
        asked = new ServerAnswer<>(actions, bot -> bot.house().queryGuests());
    }

    void refresh() {
        asked.refresh();
    }

    View view(WorldSnapshot world) {
        var _ = asked.get(world);
        var guests = world.player().housing().guests().orElse(null);
        if (guests == null) {
            return remark(asked.whyNone());
        }
        return column(
                longList(150, guests.list(), this::line, "You have no guests."),
                form(
                        name,
                        "A character's name",
                        "Invite",
                        typed -> actions.ask(bot -> bot.house().addGuest(typed))),
                grid(
                        2,
                        Stream.of(
                                        toggle(
                                                "Open to everyone",
                                                guests.isOpen(),
                                                on -> actions.ask(bot -> bot.house().setOpen(on))),
                                        button(
                                                        "Put everyone out",
                                                        () ->
                                                                actions.ask(bot ->
                                                                        bot.house().bootEveryone()))
                                                .small(),
                                        toggle(
                                                "Allegiance may enter",
                                                guests.admitsAllegiance(),
                                                on ->
                                                        actions.ask(bot ->
                                                                bot.house()
                                                                        .setAllegianceEntry(on))),
                                        toggle(
                                                "Allegiance may use storage",
                                                guests.sharesStorageWithAllegiance(),
                                                this::shareWithAllegiance))
                                .map(View::grow)
                                .toList()));
    }

    private void shareWithAllegiance(boolean allowed) {
        Runnable set = () -> actions.ask(bot -> bot.house().setAllegianceStorage(allowed));
        if (allowed) {
            actions.cautions()
                    .ask(
                            "Let every member of the allegiance take what is stored?",
                            "Let them",
                            set);
        } else {
            set.run();
        }
    }

    private View line(HouseGuests.Guest guest) {
        return entry(
                        false,
                        text(guest.name()).grow(),
                        toggle(
                                "Storage",
                                guest.mayUseStorage(),
                                on -> actions.ask(bot -> bot.house().setStorage(guest.name(), on))),
                        button(
                                        "Remove",
                                        () ->
                                                actions.ask(bot ->
                                                        bot.house().removeGuest(guest.name())))
                                .small())
                .gap(2);
    }
}
