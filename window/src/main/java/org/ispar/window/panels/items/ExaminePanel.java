package org.ispar.window.panels.items;

import static org.ispar.window.panels.view.Views.column;
import static org.ispar.window.panels.view.Views.fact;
import static org.ispar.window.panels.view.Views.faint;
import static org.ispar.window.panels.view.Views.row;
import static org.ispar.window.panels.view.Views.scroll;
import static org.ispar.window.panels.view.Views.slot;
import static org.ispar.window.panels.view.Views.space;
import static org.ispar.window.panels.view.Views.strong;
import static org.ispar.window.panels.view.Views.text;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ispar.commands.text.AppraisalText;
import org.ispar.commands.text.Names;
import org.ispar.commands.text.SafeText;
import org.ispar.window.panels.base.Hotkey;
import org.ispar.window.panels.base.PanelActions;
import org.ispar.window.panels.base.PanelPosition;
import org.ispar.window.panels.base.PanelSpec;
import org.ispar.window.panels.base.WindowPanel;
import org.ispar.window.panels.view.Formats;
import org.ispar.window.panels.view.MouseActions;
import org.ispar.window.panels.view.SlotContent;
import org.ispar.window.panels.view.View;
import org.ispar.window.theme.ThemeColour;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.objects.ClientObject;
import org.ispar.world.player.Shop;
import org.jspecify.annotations.Nullable;

/** Appraisals: as a tooltip, and as a panel that stays. */
public final class ExaminePanel implements WindowPanel {
    private static final PanelSpec SPEC =
            new PanelSpec(
                    "examine",
                    "Examine",
                    PanelSpec.Kind.POPUP,
                    260,
                    PanelPosition.topLeft(236, 110));

    /** A name and its value, as the console lines them up. Other lines are prose. */
    private static final Pattern FACT = Pattern.compile("(\\S.{0,11}?) {2,}(.+)");

    /** More lines than this scroll in the panel, and are left to it by the tooltip. */
    private static final int MAX_LINES = 16;

    /** About what fits beside a name. */
    private static final int VALUE_LENGTH = 22;

    private final PanelActions actions;
    private @Nullable ClientObject examined;

    public ExaminePanel(PanelActions actions) {
        this.actions = actions;
    }

    public void examine(ClientObject thing) {
        examined = thing;
        actions.ask(bot -> bot.appraise(thing));
    }

    MouseActions.Tip tip(ClientObject item) {
        return new MouseActions.Tip(
                item.guid(),
                () -> actions.quietly(bot -> bot.appraise(item)),
                world -> {
                    var now = latest(world, item).orElse(item);
                    var facts = facts(now);
                    return column(
                            header(now),
                            column(facts.subList(0, Math.min(MAX_LINES, facts.size()))).gap(1),
                            facts.size() > MAX_LINES ? faint("Right-click for more") : null);
                });
    }

    @Override
    public PanelSpec spec() {
        return SPEC;
    }

    @Override
    public @Nullable View view(WorldSnapshot world) {
        var thing = examined == null ? null : latest(world, examined).orElse(null);
        examined = thing;
        if (thing == null) {
            return null;
        }
        var facts = column(facts(thing)).gap(1);
        return column(
                header(thing), facts.children().size() > MAX_LINES ? scroll(320, facts) : facts);
    }

    @Override
    public void closed() {
        examined = null;
    }

    @Override
    public List<Hotkey> hotkeys() {
        return List.of(
                new Hotkey(
                        "examine",
                        "Examine the selection",
                        "V",
                        world -> world.selection().ifPresent(this::examine)));
    }

    private static Optional<ClientObject> latest(WorldSnapshot world, ClientObject thing) {
        return world.object(thing.guid())
                .or(() ->
                        world.player().shop().stream()
                                .flatMap(shop -> shop.wares().stream())
                                .map(Shop.Ware::item)
                                .filter(ware -> ware.guid().equals(thing.guid()))
                                .findFirst());
    }

    private static View header(ClientObject thing) {
        var count = thing.stackSize() > 1 ? " ×" + Formats.number(thing.stackSize()) : "";
        return row(
                        slot(SlotContent.of(thing).badged("")),
                        column(
                                        strong(SafeText.escape(thing.name()) + count).wrapped(),
                                        faint(Names.of(thing.type())))
                                .gap(0)
                                .grow())
                .gap(8);
    }

    private List<View> facts(ClientObject thing) {
        return AppraisalText.lines(thing, id -> actions.bot().flatMap(bot -> bot.spell(id)))
                .stream()
                .flatMap(ExaminePanel::rows)
                .toList();
    }

    /** A list that is too long for its line is set out an item to a line. */
    private static Stream<View> rows(String line) {
        var fact = FACT.matcher(line);
        if (!fact.matches()) {
            return Stream.of(column(space(2), text(line.isBlank() ? " " : line).wrapped()).gap(2));
        }
        var value = fact.group(2);
        var items = value.length() > VALUE_LENGTH ? List.of(value.split(", ", -1)) : List.of(value);
        return IntStream.range(0, items.size())
                .mapToObj(index ->
                        row(
                                text(index == 0 ? fact.group(1) : "")
                                        .in(ThemeColour.FAINT)
                                        .wide(90),
                                text(items.get(index)).wrapped().grow()));
    }
}
