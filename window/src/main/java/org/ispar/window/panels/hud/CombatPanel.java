package org.ispar.window.panels.hud;

import static org.ispar.window.panels.view.Views.bar;
import static org.ispar.window.panels.view.Views.button;
import static org.ispar.window.panels.view.Views.row;
import static org.ispar.window.panels.view.Views.tabs;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.ispar.commands.text.Names;
import org.ispar.commands.text.ObjectLabel;
import org.ispar.core.terms.AttackHeight;
import org.ispar.core.terms.CharacterOption;
import org.ispar.core.terms.CombatMode;
import org.ispar.window.panels.base.Hotkey;
import org.ispar.window.panels.base.Orders;
import org.ispar.window.panels.base.PanelActions;
import org.ispar.window.panels.base.PanelPosition;
import org.ispar.window.panels.base.PanelSpec;
import org.ispar.window.panels.base.WindowPanel;
import org.ispar.window.panels.view.Formats;
import org.ispar.window.panels.view.View;
import org.ispar.window.theme.ThemeColour;
import org.ispar.world.Filters;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.objects.ClientObject;
import org.jspecify.annotations.Nullable;

/** The combat mode, and the height and power of attacks. */
public final class CombatPanel implements WindowPanel {
    private static final PanelSpec SPEC =
            new PanelSpec(
                    "combat",
                    "Combat bar",
                    PanelSpec.Kind.FIXTURE,
                    0,
                    PanelPosition.bottom(0.5f, 0, 98));
    private static final List<AttackHeight> HEIGHTS =
            List.of(AttackHeight.LOW, AttackHeight.MEDIUM, AttackHeight.HIGH);
    private static final double POWER_STEP = 0.1;

    private final PanelActions actions;
    private final Predicate<WorldSnapshot> isCovered;
    private AttackHeight height = AttackHeight.MEDIUM;
    private double power = 0.5;

    /** With what tells that the spell bar has its place. */
    public CombatPanel(PanelActions actions, Predicate<WorldSnapshot> isCovered) {
        this.isCovered = isCovered;
        this.actions = actions;
    }

    @Override
    public PanelSpec spec() {
        return SPEC;
    }

    @Override
    public @Nullable View view(WorldSnapshot world) {
        if (isCovered.test(world)) {
            return null;
        }
        var mode = world.player().combatMode();
        boolean isPeace = mode.equals(CombatMode.PEACE);
        var toggle = modeButton(actions, world);
        if (isPeace || mode.equals(CombatMode.MAGIC)) {
            return row(
                            toggle,
                            isPeace && world.selection().filter(Filters.monster()).isPresent()
                                    ? trigger(world)
                                    : null)
                    .gap(4);
        }
        return row(
                        toggle,
                        tabs(
                                        3,
                                        HEIGHTS,
                                        height,
                                        one ->
                                                one.equals(AttackHeight.MEDIUM)
                                                        ? "Mid"
                                                        : Names.of(one),
                                        one -> height = one)
                                .wide(118),
                        bar(
                                        mode.equals(CombatMode.MISSILE) ? "Aim" : "Power",
                                        Formats.percent(power),
                                        power,
                                        ThemeColour.PROGRESS)
                                .sliding(share -> power = share)
                                .wide(100),
                        trigger(world))
                .gap(4);
    }

    @Override
    public List<Hotkey> hotkeys() {
        return List.of(
                new Hotkey(
                        "combat.mode", "Peace or combat", "`", world -> toggleMode(actions, world)),
                new Hotkey(
                        "combat.low",
                        "Attack low, or cast",
                        "Forward Delete",
                        world -> attack(world, AttackHeight.LOW)),
                new Hotkey(
                        "combat.medium",
                        "Attack at medium height, or cast",
                        "End",
                        world -> attack(world, AttackHeight.MEDIUM)),
                new Hotkey(
                        "combat.high",
                        "Attack high, or cast",
                        "Page Down",
                        world -> attack(world, AttackHeight.HIGH)),
                new Hotkey(
                        "combat.weaker",
                        "Less power, or the previous spell",
                        "Insert",
                        world -> step(world, -1)),
                new Hotkey(
                        "combat.stronger",
                        "More power, or the next spell",
                        "Page Up",
                        world -> step(world, 1)));
    }

    /** With the height and power that are set or, for a mage, with the selected spell. */
    public void attack(WorldSnapshot world, Optional<ClientObject> target) {
        if (actions.spells().replacesAttacks(world)) {
            actions.spells().castSelected(world, target);
        } else {
            target.ifPresentOrElse(
                    foe ->
                            actions.pursue(
                                    "Attacking " + ObjectLabel.of(foe),
                                    bot ->
                                            world.player()
                                                            .option(
                                                                    CharacterOption
                                                                            .AUTO_REPEAT_ATTACKS)
                                                    ? bot.kill(foe, height, power)
                                                    : bot.attack(foe, height, power)),
                    () -> actions.complain("Select something to attack."));
        }
    }

    private void step(WorldSnapshot world, int steps) {
        if (actions.spells().replacesAttacks(world)) {
            actions.spells().step(world, steps);
        } else {
            power = Math.clamp(power + steps * POWER_STEP, 0, 1);
        }
    }

    private View trigger(WorldSnapshot world) {
        return (actions.orders().has(Orders.Kind.PURSUIT)
                        ? button("Stop", actions.orders()::cancelAll)
                        : button("Attack", () -> attack(world, height)))
                .small()
                .wide(54);
    }

    /** Shows the combat mode, and changes between peace and the mode that suits the hands. */
    public static View modeButton(PanelActions actions, WorldSnapshot world) {
        var mode = world.player().combatMode();
        return button(Names.of(mode), () -> toggleMode(actions, world))
                .small()
                .chosen(!mode.equals(CombatMode.PEACE))
                .wide(56);
    }

    private static void toggleMode(PanelActions actions, WorldSnapshot world) {
        boolean isAtPeace = world.player().combatMode().equals(CombatMode.PEACE);
        actions.act(
                isAtPeace ? "Getting ready to fight" : "Going to peace",
                bot -> bot.setCombatMode(isAtPeace ? bot.suitableCombatMode() : CombatMode.PEACE));
    }

    private void attack(WorldSnapshot world, AttackHeight at) {
        height = at;
        attack(world, world.selection());
    }
}
