package org.ispar.window.panels.items;

import static org.ispar.window.panels.view.Views.column;
import static org.ispar.window.panels.view.Views.fact;
import static org.ispar.window.panels.view.Views.faint;
import static org.ispar.window.panels.view.Views.row;
import static org.ispar.window.panels.view.Views.scroll;
import static org.ispar.window.panels.view.Views.slot;
import static org.ispar.window.panels.view.Views.strong;

import java.util.List;
import java.util.Optional;
import org.ispar.client.Action;
import org.ispar.client.Bot;
import org.ispar.commands.appraisal.AppraisalSheet;
import org.ispar.commands.appraisal.Fact;
import org.ispar.commands.appraisal.Viewer;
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
import org.ispar.world.WorldSnapshot;
import org.ispar.world.objects.ClientObject;
import org.jspecify.annotations.Nullable;

/** Appraisals: as a tooltip, and as a panel that stays. */
public final class ExaminePanel implements WindowPanel {
    private static final PanelSpec SPEC =
            new PanelSpec(
                    "examine",
                    "Examine",
                    PanelSpec.Kind.POPUP,
                    330,
                    PanelPosition.topLeft(236, 110));

    /** More facts than this are left to the panel by the tooltip. */
    private static final int MAX_TIP_FACTS = 26;

    /** More lines than this scroll in the panel. */
    private static final int MAX_LINES = 22;

    private static final float SCROLLED_HEIGHT = 420;

    private final PanelActions actions;
    private @Nullable ClientObject examined;

    /**
     * The last answer to a tooltip. A ware is in no table, so only the answer has its appraisal.
     */
    private @Nullable ClientObject tipped;

    public ExaminePanel(PanelActions actions) {
        this.actions = actions;
    }

    public void examine(ClientObject thing) {
        examined = thing;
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
                    return column(
                            header(now),
                            FactRows.brief(facts.subList(0, Math.min(MAX_TIP_FACTS, facts.size()))),
                            facts.size() > MAX_TIP_FACTS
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
        var rows = FactRows.whole(facts);
        return column(
                header(thing),
                FactRows.lines(facts) > MAX_LINES ? scroll(SCROLLED_HEIGHT, rows) : rows);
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
        var count = thing.stackSize() > 1 ? " ×" + Formats.number(thing.stackSize()) : "";
        return row(
                        slot(SlotContent.of(thing).badged("")),
                        column(
                                        strong(SafeText.escape(thing.displayName()) + count)
                                                .wrapped(),
                                        faint(Names.of(thing.type())))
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
