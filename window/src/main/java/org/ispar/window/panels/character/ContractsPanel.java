package org.ispar.window.panels.character;

import static org.ispar.window.panels.view.Views.button;
import static org.ispar.window.panels.view.Views.column;
import static org.ispar.window.panels.view.Views.entry;
import static org.ispar.window.panels.view.Views.fact;
import static org.ispar.window.panels.view.Views.faint;
import static org.ispar.window.panels.view.Views.longList;
import static org.ispar.window.panels.view.Views.row;
import static org.ispar.window.panels.view.Views.scroll;
import static org.ispar.window.panels.view.Views.space;
import static org.ispar.window.panels.view.Views.spring;
import static org.ispar.window.panels.view.Views.strong;
import static org.ispar.window.panels.view.Views.text;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ispar.client.ContractDescription;
import org.ispar.core.identity.ContractId;
import org.ispar.core.space.Position;
import org.ispar.window.panels.base.PanelActions;
import org.ispar.window.panels.base.PanelPosition;
import org.ispar.window.panels.base.PanelSpec;
import org.ispar.window.panels.base.WindowPanel;
import org.ispar.window.panels.view.Formats;
import org.ispar.window.panels.view.MouseActions;
import org.ispar.window.panels.view.View;
import org.ispar.window.theme.ThemeColour;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.player.Contract;
import org.jspecify.annotations.Nullable;

/** The quests that the character follows, and all about the chosen one. */
public final class ContractsPanel implements WindowPanel {
    private static final PanelSpec SPEC =
            new PanelSpec(
                    "contracts",
                    "Contracts",
                    PanelSpec.Kind.WINDOW,
                    330,
                    PanelPosition.top(0, 112));

    private final PanelActions actions;
    private @Nullable ContractId chosen;

    public ContractsPanel(PanelActions actions) {
        this.actions = actions;
    }

    @Override
    public PanelSpec spec() {
        return SPEC;
    }

    @Override
    public float period() {
        return 1;
    }

    @Override
    public View view(WorldSnapshot world) {
        var contracts =
                world.player().contracts().stream()
                        .sorted(Comparator.comparing(this::nameOf))
                        .toList();
        var shown =
                contracts.stream()
                        .filter(contract -> contract.id().equals(chosen))
                        .findFirst()
                        .or(() -> contracts.stream().findFirst())
                        .orElse(null);
        return column(
                longList(
                        140,
                        contracts,
                        contract -> line(contract, contract.equals(shown)),
                        "Use a contract to follow its quest here."),
                shown == null ? null : details(shown));
    }

    private View line(Contract contract, boolean isChosen) {
        return entry(
                        isChosen,
                        text(nameOf(contract)).grow(),
                        faint(state(contract))
                                .in(
                                        contract.stage() == Contract.Stage.DONE
                                                ? ThemeColour.GOOD
                                                : ThemeColour.FAINT))
                .with(MouseActions.NONE.onClick(() -> chosen = contract.id()));
    }

    private View details(Contract contract) {
        var rows = new ArrayList<View>();
        describe(contract)
                .ifPresent(told -> {
                    rows.add(text(told.text()).wrapped());
                    rows.add(space(4));
                    place("Given by", told.startNpc(), told.start()).ifPresent(rows::add);
                    place("Done at", Optional.empty(), told.area()).ifPresent(rows::add);
                    place("Rewarded by", told.endNpc(), told.end()).ifPresent(rows::add);
                });
        contract.timeLeft().ifPresent(left -> rows.add(fact("Time left", Formats.clock(left))));
        contract.timeUntilRepeat()
                .ifPresent(left ->
                        rows.add(
                                fact(
                                        "Can be done again",
                                        left.isPositive() ? "in " + Formats.clock(left) : "now")));
        Runnable abandon = () -> actions.ask(bot -> bot.contracts().abandon(contract));
        return column(
                strong(nameOf(contract)),
                scroll(130, column(rows).gap(1)),
                row(
                        spring(),
                        button(
                                        "Abandon",
                                        () ->
                                                actions.cautions()
                                                        .ask(
                                                                "Stop following "
                                                                        + nameOf(contract)
                                                                        + "? The quest's progress stays.",
                                                                "Abandon it",
                                                                abandon))
                                .small()));
    }

    private String state(Contract contract) {
        if (contract.stage() != Contract.Stage.IN_PROGRESS || contract.progress().isEmpty()) {
            return Formats.title(contract.stage());
        }
        int count = contract.progress().getAsInt();
        return describe(contract)
                .flatMap(told -> told.progress(count))
                .orElseGet(() -> count + " so far");
    }

    private static Optional<View> place(
            String label, Optional<String> who, Optional<Position> where) {
        var words =
                Stream.concat(who.stream(), where.map(Formats::place).stream())
                        .collect(Collectors.joining(", "));
        return words.isEmpty() ? Optional.empty() : Optional.of(fact(label, words));
    }

    private String nameOf(Contract contract) {
        return describe(contract)
                .map(ContractDescription::name)
                .orElseGet(() -> "Contract " + contract.id());
    }

    private Optional<ContractDescription> describe(Contract contract) {
        return actions.bot().flatMap(bot -> bot.contracts().describe(contract.id()));
    }
}
