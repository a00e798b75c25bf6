package org.ispar.window.panels.social;

import static org.ispar.window.panels.view.Views.button;
import static org.ispar.window.panels.view.Views.column;
import static org.ispar.window.panels.view.Views.faint;
import static org.ispar.window.panels.view.Views.form;
import static org.ispar.window.panels.view.Views.labelled;
import static org.ispar.window.panels.view.Views.remark;
import static org.ispar.window.panels.view.Views.row;
import static org.ispar.window.panels.view.Views.text;
import static org.ispar.window.panels.view.Views.toggle;

import java.util.Optional;
import org.ispar.client.abilities.AllegianceManagement;
import org.ispar.window.panels.base.PanelActions;
import org.ispar.window.panels.base.ServerAnswer;
import org.ispar.window.panels.view.Draft;
import org.ispar.window.panels.view.View;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.player.Allegiance;

/**
 * The allegiance's name, its message of the day, and what its members may do at the monarch's
 * house.
 */
final class AllegianceSettings {
    private final PanelActions actions;
    private final Runnable renamed;
    private final ServerAnswer<Optional<AllegianceManagement.MessageOfTheDay>> message;
    private final ServerAnswer<AllegianceManagement.HouseRights> house;
    private final Draft name = Draft.of(40);
    private final Draft messageText = Draft.of(255);

    AllegianceSettings(PanelActions actions, Runnable renamed) {
        this.actions = actions;
        this.renamed = renamed;
        message = new ServerAnswer<>(actions, bot -> bot.allegiance().queryMotd());
        house = new ServerAnswer<>(actions, bot -> bot.allegiance().queryHouseRights());
    }

    void refresh() {
        message.refresh();
        house.refresh();
    }

    View view(WorldSnapshot world, Allegiance allegiance) {
        return column(
                row(
                        faint("Name"),
                        text(allegiance.name().orElse("None")).grow(),
                        button(
                                        "Clear name",
                                        () ->
                                                actions.ask(
                                                        bot -> bot.allegiance().clearName(),
                                                        _ -> renamed.run()))
                                .small()
                                .enabled(allegiance.name().isPresent())),
                form(
                        name,
                        "A new name",
                        "Rename",
                        typed ->
                                actions.ask(
                                        bot -> bot.allegiance().setName(typed),
                                        _ -> renamed.run())),
                row(
                        faint("Message of the day").grow(),
                        button(
                                        "Clear message",
                                        () -> message.change(bot -> bot.allegiance().clearMotd()))
                                .small()
                                .enabled(message.get(world).flatMap(told -> told).isPresent())),
                message.view(
                        world,
                        told ->
                                told.<View>map(day ->
                                                column(
                                                                text(day.text()).wrapped(),
                                                                faint(day.setBy()))
                                                        .gap(1))
                                        .orElse(remark("There is none."))),
                form(
                        messageText,
                        "A new message",
                        "Set",
                        typed -> message.change(bot -> bot.allegiance().setMotd(typed))),
                labelled("At the monarch's house, members may", house.view(world, this::rights)));
    }

    private View rights(AllegianceManagement.HouseRights rights) {
        return row(
                        toggle(
                                        "Enter",
                                        rights != AllegianceManagement.HouseRights.NONE,
                                        on ->
                                                house.change(
                                                        bot -> bot.allegiance().setHouseOpen(on)))
                                .grow(),
                        toggle(
                                        "Use the storage",
                                        rights == AllegianceManagement.HouseRights.STORAGE,
                                        on ->
                                                house.change(
                                                        bot -> bot.allegiance().setStorageOpen(on)))
                                .grow())
                .gap(2);
    }
}
