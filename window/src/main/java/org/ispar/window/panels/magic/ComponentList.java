package org.ispar.window.panels.magic;

import static org.ispar.window.panels.view.Views.column;
import static org.ispar.window.panels.view.Views.entry;
import static org.ispar.window.panels.view.Views.faint;
import static org.ispar.window.panels.view.Views.form;
import static org.ispar.window.panels.view.Views.list;
import static org.ispar.window.panels.view.Views.longList;
import static org.ispar.window.panels.view.Views.row;
import static org.ispar.window.panels.view.Views.slot;
import static org.ispar.window.panels.view.Views.text;
import static org.ispar.window.panels.view.Views.toggle;

import java.util.List;
import org.ispar.client.Bot;
import org.ispar.client.SpellComponent;
import org.ispar.client.abilities.Components;
import org.ispar.core.identity.DataId;
import org.ispar.core.terms.ItemType;
import org.ispar.core.terms.UiEffects;
import org.ispar.dat.icon.ItemIcon;
import org.ispar.window.panels.base.PanelActions;
import org.ispar.window.panels.view.Draft;
import org.ispar.window.panels.view.Formats;
import org.ispar.window.panels.view.Icon;
import org.ispar.window.panels.view.MouseActions;
import org.ispar.window.panels.view.Search;
import org.ispar.window.panels.view.SlotContent;
import org.ispar.window.panels.view.View;
import org.ispar.window.theme.ThemeColour;
import org.jspecify.annotations.Nullable;

/** How many of each spell component the character carries, and wants to. */
final class ComponentList {
    private final PanelActions actions;
    private final Search search = new Search();
    private final Draft count = Draft.of(5);
    private boolean showsAll;
    private @Nullable SpellComponent chosen;

    ComponentList(PanelActions actions) {
        this.actions = actions;
    }

    View view(float height) {
        var components = actions.bot().map(Bot::components).orElse(null);
        if (components == null) {
            return list(height, List.of(), "A recording doesn't list components.");
        }
        var carried = components.carried();
        var wanted = components.wanted();
        var words = search.words();
        var listed =
                components.all().stream()
                        .filter(one ->
                                showsAll
                                        || !words.isEmpty()
                                        || carried.containsKey(one)
                                        || wanted.containsKey(one))
                        .filter(one -> Search.matches(words, one.name()))
                        .toList();
        return column(
                row(search.view().grow(), toggle("Show all", showsAll, all -> showsAll = all)),
                longList(
                        height,
                        listed,
                        one -> line(one, carried.getOrDefault(one, 0), wanted.getOrDefault(one, 0)),
                        words.isEmpty() && !showsAll
                                ? "You carry no components, and want none."
                                : "No component matches."),
                wish());
    }

    private View wish() {
        var component = chosen;
        if (component == null) {
            return new View.Sized(
                    faint("Choose one to say how many a shop's cart tops it up to.").wrapped(),
                    View.NATURAL,
                    28);
        }
        return form(
                count,
                "How many " + component.name(),
                "Want",
                typed ->
                        Formats.parseCount(typed)
                                .ifPresentOrElse(
                                        number ->
                                                actions.ask(bot ->
                                                        bot.components().want(component, number)),
                                        () ->
                                                actions.complain(
                                                        "Type a number from 0 to "
                                                                + Formats.number(
                                                                        Components.MAX_WANTED)
                                                                + ".")));
    }

    private View line(SpellComponent component, int carried, int wanted) {
        var icon =
                new Icon.OfItem(
                        new ItemIcon(
                                ItemType.SPELL_COMPONENTS,
                                component.icon(),
                                DataId.NONE,
                                DataId.NONE,
                                UiEffects.NONE));
        return entry(
                        component.equals(chosen),
                        slot(new SlotContent(icon, component.name(), "", false, false)),
                        text(component.name()).grow(),
                        text(wanted == 0 ? Formats.number(carried) : Formats.outOf(carried, wanted))
                                .in(carried < wanted ? ThemeColour.BAD : ThemeColour.TEXT))
                .with(MouseActions.NONE.onClick(() -> chosen = component));
    }
}
