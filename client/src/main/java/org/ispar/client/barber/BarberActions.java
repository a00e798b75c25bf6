package org.ispar.client.barber;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.ispar.client.Action;
import org.ispar.client.ChosenLooks;
import org.ispar.client.LookChoices;
import org.ispar.client.abilities.Barber;
import org.ispar.client.action.Checks;
import org.ispar.client.action.Failures;
import org.ispar.client.action.Request;
import org.ispar.client.body.Body;
import org.ispar.client.creation.OfferedLooks;
import org.ispar.client.gamefiles.GameFiles;
import org.ispar.client.session.Session;
import org.ispar.core.terms.Gender;
import org.ispar.core.terms.Heritage;
import org.ispar.core.terms.IntProperty;
import org.ispar.protocol.message.object.UpdateModel;
import org.ispar.protocol.message.player.BarberStyle;
import org.ispar.protocol.message.player.FinishBarber;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.player.Player;
import org.ispar.world.player.barber.ReceivedBarberOffer;

/** Changing the character's looks. */
public record BarberActions(Session session, Body body, Optional<GameFiles> files)
        implements Barber {
    @Override
    public Optional<LookChoices> choices() {
        return choices(session.world().player()).map(LookChoices.class::cast);
    }

    @Override
    public ChosenLooks looks() {
        var player = session.world().player();
        return offer(player)
                .flatMap(offer ->
                        choices(player)
                                .map(choices -> new BarberStyles(choices).read(offer.style())))
                .orElse(ChosenLooks.NONE);
    }

    /** ACE answers with the new looks, or ends the offer in silence. */
    @Override
    public Action<WorldSnapshot> finish(ChosenLooks changes) {
        return body.act(character -> {
            var task = character.task();
            var player = task.world().player();
            return task.adopt(
                            CompletableFuture.supplyAsync(
                                    () -> style(player, changes), session.loop().background()))
                    .thenCompose(style ->
                            task.exchange(
                                    Request.immediate("the new looks", new FinishBarber(style))
                                            .doneBy(
                                                    UpdateModel.class,
                                                    update -> update.guid().equals(player.guid()))))
                    .thenApply(answer -> {
                        if (!answer.isDone()) {
                            throw answer.refusal(
                                    "The server refused the new looks, and the barber's offer has ended. Are these the server's DAT files?");
                        }
                        return answer.world();
                    });
        });
    }

    private BarberStyle style(Player player, ChosenLooks changes) {
        var offer =
                offer(player)
                        .orElseThrow(() ->
                                Failures.impossible("No barber has offered to change your looks."));
        Checks.require(
                files.isPresent(),
                "Choosing looks needs the server's DAT files. Give them with --dats.");
        var choices =
                choices(player)
                        .orElseThrow(() ->
                                Failures.impossible(
                                        "The DAT files have no looks for your heritage and gender."));
        return new BarberStyles(choices).changed(offer.style(), changes);
    }

    private Optional<OfferedLooks> choices(Player player) {
        return files.flatMap(found ->
                        OfferedLooks.read(
                                found.dats(),
                                Heritage.of(player.get(IntProperty.HERITAGE_GROUP).orElse(0)),
                                Gender.of(player.get(IntProperty.GENDER).orElse(0))))
                .map(OfferedLooks::atBarber);
    }

    private static Optional<ReceivedBarberOffer> offer(Player player) {
        return player.barber().map(ReceivedBarberOffer.class::cast);
    }
}
