package org.ispar.window.panels.items;

import static org.ispar.window.panels.view.Views.button;
import static org.ispar.window.panels.view.Views.column;
import static org.ispar.window.panels.view.Views.fact;
import static org.ispar.window.panels.view.Views.faint;
import static org.ispar.window.panels.view.Views.row;
import static org.ispar.window.panels.view.Views.scroll;
import static org.ispar.window.panels.view.Views.slot;
import static org.ispar.window.panels.view.Views.strong;
import static org.ispar.window.panels.view.Views.toggle;

import java.util.List;
import java.util.Optional;
import org.ispar.client.Action;
import org.ispar.client.Bot;
import org.ispar.commands.appraisal.AppraisalSheet;
import org.ispar.commands.appraisal.Fact;
import org.ispar.commands.appraisal.Viewer;
import org.ispar.commands.text.Names;
import org.ispar.commands.text.SafeText;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.window.panels.base.Hotkey;
import org.ispar.window.panels.base.PanelActions;
import org.ispar.window.panels.base.PanelPosition;
import org.ispar.window.panels.base.PanelSpec;
import org.ispar.window.panels.base.WindowPanel;
import org.ispar.window.panels.view.Formats;
import org.ispar.window.panels.view.MouseActions;
import org.ispar.window.panels.view.SlotContent;
import org.ispar.window.panels.view.View;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.objects.ClientObject;
import org.jspecify.annotations.Nullable;

/**
 * Appraisals: as a tooltip, and as a panel that stays, with what is worn in the thing's place
 * beside it.
 */
public final class ExaminePanel implements WindowPanel {
    private static final PanelSpec SPEC =
            new PanelSpec(
                    "examine", "Examine", PanelSpec.Kind.POPUP, 0, PanelPosition.topLeft(236, 110));

    private static final float WIDTH = 330;
    private static final float COMPARING_WIDTH = 500;

    /** More lines than this are left to the panel by the tooltip. */
    private static final int MAX_TIP_LINES = 28;

    /** More lines than this scroll in the panel. */
    private static final int MAX_LINES = 18;

    private static final float SCROLLED_HEIGHT = 320;

    private final PanelActions actions;
    private @Nullable ClientObject examined;
    private boolean compares = true;

    /** The worn thing that was last put beside it, and appraised for that. */
    private ObjectGuid compared = ObjectGuid.NONE;

    /**
     * The last answer to a tooltip. A ware is in no table, so only the answer has its appraisal.
     */
    private @Nullable ClientObject tipped;

    public ExaminePanel(PanelActions actions) {
        this.actions = actions;
    }

    public void examine(ClientObject thing) {
        examined = thing;
        compared = ObjectGuid.NONE;
        actions.ask(
                bot -> bot.appraise(thing),
                appraised -> {
                    if (examined != null && examined.guid().equals(appraised.guid())) {
                        examined = appraised;
                    }
                });
    }

    MouseActions.Tip tip(ClientObject item) {
        return new MouseActions.Tip(
                item.guid(),
                () -> actions.quietly(bot -> appraiseForTip(bot, item)),
                world -> {
                    var known = tipped != null && tipped.guid().equals(item.guid()) ? tipped : item;
                    var now = latest(world, known).orElse(known);
                    var facts = facts(world, now);
                    var shown = FactRows.fitting(facts, MAX_TIP_LINES);
                    return column(
                            header(now),
                            FactRows.brief(shown),
                            shown.size() < facts.size()
                                            || facts.stream()
                                                    .anyMatch(fact -> !fact.note().isEmpty())
                                    ? faint("Right-click for more")
                                    : null);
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
        var facts = facts(world, thing);
        var rivals = Comparison.rivals(world, thing);
        var switcher = rivals.isEmpty() ? null : toggle("Compare", compares, on -> compares = on);
        if (rivals.isEmpty() || !compares) {
            return column(
                            row(header(thing).grow(), switcher),
                            scrolled(FactRows.whole(facts), FactRows.lines(facts)))
                    .wide(WIDTH);
        }
        var worn =
                rivals.stream()
                        .filter(one -> one.guid().equals(compared))
                        .findFirst()
                        .orElse(rivals.getFirst());
        compareWith(worn);
        var wornFacts = facts(world, worn);
        var next = rivals.get((rivals.indexOf(worn) + 1) % rivals.size());
        return column(
                        row(
                                column(
                                                switcher,
                                                rivals.size() > 1
                                                        ? button(
                                                                        "Next worn",
                                                                        () -> compareWith(next))
                                                                .small()
                                                        : null)
                                        .gap(2)
                                        .wide(FactRows.LABEL_WIDTH),
                                header(thing).grow(),
                                header(worn, "Equipped").grow()),
                        scrolled(
                                Comparison.of(facts, wornFacts),
                                Math.max(FactRows.lines(facts), FactRows.lines(wornFacts))))
                .wide(COMPARING_WIDTH);
    }

    private void compareWith(ClientObject worn) {
        if (!worn.guid().equals(compared)) {
            compared = worn.guid();
            actions.quietly(bot -> bot.appraise(worn));
        }
    }

    private static View scrolled(View rows, int lines) {
        return lines > MAX_LINES ? scroll(SCROLLED_HEIGHT, rows) : rows;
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

    private Action<ClientObject> appraiseForTip(Bot bot, ClientObject item) {
        var appraisal = bot.appraise(item);
        var _ =
                appraisal
                        .toFuture()
                        .thenAccept(appraised -> actions.post(() -> tipped = appraised));
        return appraisal;
    }

    /** Empty once the thing is gone, or is no longer a ware of the open shop. */
    private static Optional<ClientObject> latest(WorldSnapshot world, ClientObject thing) {
        return world.object(thing.guid())
                .or(() ->
                        world.player().shop().stream()
                                .flatMap(shop -> shop.wares().stream())
                                .filter(ware -> ware.item().guid().equals(thing.guid()))
                                .findFirst()
                                .map(ware -> thing.appraisal().isPresent() ? thing : ware.item()));
    }

    private static View header(ClientObject thing) {
        return header(thing, Names.of(thing.type()));
    }

    private static View header(ClientObject thing, String caption) {
        var count = thing.stackSize() > 1 ? " ×" + Formats.number(thing.stackSize()) : "";
        return row(
                        slot(SlotContent.of(thing).badged("")),
                        column(
                                        strong(SafeText.escape(thing.displayName()) + count)
                                                .wrapped(),
                                        faint(caption))
                                .gap(0)
                                .grow())
                .gap(8);
    }

    private List<Fact> facts(WorldSnapshot world, ClientObject thing) {
        var player = world.player();
        return AppraisalSheet.of(
                thing,
                actions.bot()
                        .map(bot -> Viewer.of(player, bot))
                        .orElseGet(() -> Viewer.withoutDats(player)));
    }
}
