package org.ispar.window.panels.social;

import static org.ispar.window.panels.view.Views.button;
import static org.ispar.window.panels.view.Views.column;
import static org.ispar.window.panels.view.Views.entry;
import static org.ispar.window.panels.view.Views.faint;
import static org.ispar.window.panels.view.Views.form;
import static org.ispar.window.panels.view.Views.grid;
import static org.ispar.window.panels.view.Views.longList;
import static org.ispar.window.panels.view.Views.remark;
import static org.ispar.window.panels.view.Views.tabs;
import static org.ispar.window.panels.view.Views.text;
import static org.ispar.window.panels.view.Views.toggle;

import java.util.Comparator;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.ispar.commands.text.Names;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.ChatType;
import org.ispar.window.panels.base.PanelActions;
import org.ispar.window.panels.base.PanelPosition;
import org.ispar.window.panels.base.PanelSpec;
import org.ispar.window.panels.base.WindowPanel;
import org.ispar.window.panels.view.Draft;
import org.ispar.window.panels.view.MouseActions;
import org.ispar.window.panels.view.View;
import org.ispar.window.theme.ThemeColour;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.player.Friend;
import org.ispar.world.player.Squelches;

/** The list of friends, those who are squelched, and the kinds of text that are held back. */
public final class FriendsPanel implements WindowPanel {
    private static final PanelSpec SPEC =
            new PanelSpec(
                    "friends",
                    "Friends",
                    PanelSpec.Kind.WINDOW,
                    300,
                    PanelPosition.topRight(152, 72));

    private enum Tab {
        FRIENDS,
        SQUELCHES,
        FILTERS
    }

    private final PanelActions actions;
    private final Draft name = Draft.of(60);
    private Tab tab = Tab.FRIENDS;
    private ObjectGuid chosen = ObjectGuid.NONE;

    public FriendsPanel(PanelActions actions) {
        this.actions = actions;
    }

    @Override
    public PanelSpec spec() {
        return SPEC;
    }

    @Override
    public View view(WorldSnapshot world) {
        return column(
                tabs(tab, next -> tab = next),
                switch (tab) {
                    case FRIENDS -> friends(world);
                    case SQUELCHES -> squelches(world);
                    case FILTERS ->
                            column(
                                    remark("What is lit is held back, whoever it comes from."),
                                    types(
                                            world.player().squelches().filtered(),
                                            (type, on) ->
                                                    actions.ask(bot -> bot.setFiltered(type, on))));
                });
    }

    private View friends(WorldSnapshot world) {
        var friends =
                world.player().friends().stream()
                        .sorted(
                                Comparator.comparing((Friend friend) -> !friend.isOnline())
                                        .thenComparing(Friend::name))
                        .toList();
        return column(
                longList(200, friends, this::friendRow, "You have listed no friend."),
                adder(world, "Add", typed -> actions.ask(bot -> bot.addFriend(typed))));
    }

    private View friendRow(Friend friend) {
        return entry(
                false,
                text(friend.name())
                        .in(friend.isOnline() ? ThemeColour.TEXT : ThemeColour.FAINT)
                        .grow(),
                friend.isOnline() ? faint("Online").in(ThemeColour.GOOD) : faint("Offline"),
                button("Remove", () -> actions.ask(bot -> bot.removeFriend(friend.name())))
                        .small());
    }

    private View squelches(WorldSnapshot world) {
        var characters = world.player().squelches().characters();
        var shown =
                characters.stream()
                        .filter(one -> one.guid().equals(chosen))
                        .findFirst()
                        .orElse(null);
        return column(
                longList(
                        shown == null ? 200 : 90,
                        characters,
                        this::squelchedRow,
                        "You have squelched nobody."),
                shown == null ? null : details(shown),
                adder(world, "Squelch", typed -> actions.ask(bot -> bot.squelch(typed))));
    }

    private View squelchedRow(Squelches.Squelched one) {
        var extent = one.types().containsAll(Squelches.TYPES) ? "All text" : "Some text";
        return entry(
                        one.guid().equals(chosen),
                        text(one.name()).grow(),
                        faint(one.isWholeAccount() ? "Account" : extent),
                        button("Remove", () -> actions.ask(bot -> bot.unsquelch(one.name())))
                                .small())
                .with(MouseActions.NONE.onClick(() -> chosen = one.guid()));
    }

    private View details(Squelches.Squelched one) {
        return column(
                        types(
                                one.types(),
                                (type, on) ->
                                        actions.ask(bot -> bot.setSquelched(one.name(), type, on))),
                        toggle(
                                "Every character of that account",
                                one.isWholeAccount(),
                                on -> actions.ask(bot -> bot.setAccountSquelched(one.name(), on))))
                .gap(2);
    }

    private static View types(List<ChatType> held, BiConsumer<ChatType, Boolean> set) {
        return grid(
                3,
                Squelches.TYPES.stream()
                        .map(type ->
                                toggle(
                                                Names.of(type),
                                                held.contains(type),
                                                on -> set.accept(type, on))
                                        .grow())
                        .toList());
    }

    /** By a typed name, or with one click for the selected player. */
    private View adder(WorldSnapshot world, String verb, Consumer<String> add) {
        return column(
                form(name, "A character's name", verb, add),
                OtherPlayer.selected(world)
                        .map(player ->
                                button(verb + " " + player.name(), () -> add.accept(player.name()))
                                        .small())
                        .orElse(null));
    }
}
