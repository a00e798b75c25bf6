package org.ispar.client.bot;

import java.time.Duration;
import java.util.Optional;
import java.util.regex.Pattern;
import org.ispar.client.Action;
import org.ispar.client.ActionException;
import org.ispar.client.ActionException.Reason;
import org.ispar.client.abilities.Allegiances;
import org.ispar.client.action.Checks;
import org.ispar.client.action.Lane;
import org.ispar.client.actions.asking.Actor;
import org.ispar.core.terms.WeenieError;
import org.ispar.protocol.message.allegiance.AllegianceInfo;
import org.ispar.protocol.message.allegiance.AllegianceUpdate;
import org.ispar.protocol.message.allegiance.BreakAllegiance;
import org.ispar.protocol.message.allegiance.QueryAllegianceMember;
import org.ispar.protocol.message.allegiance.SwearAllegiance;
import org.ispar.protocol.message.allegiance.WatchAllegiance;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.objects.ClientObject;
import org.ispar.world.player.Allegiance;
import org.ispar.world.player.allegiance.AllegianceState;

interface AllegianceActions extends Allegiances, Asking, BodyActions {
    /** ACE allows 15 s for the walk, and 30 s for the patron's answer. */
    Duration OATH_TIMEOUT = Duration.ofSeconds(50);

    /** What ACE says of an oath that is not taken. It sends no code with these. */
    Pattern NOT_SWORN =
            Pattern.compile(
                    "your offer of allegiance|cannot swear allegiance|not accepting allegiance|banned from joining|maximum # of vassals|loyalty only to");

    @Override
    default Action<WorldSnapshot> swearAllegiance(ClientObject patron) {
        return perform(actor -> {
            var task = actor.task();
            var guid = Checks.otherPlayer(task.world(), patron);
            return actor.approach(patron, Actor.NEAR_METRES)
                    .thenCompose(_ ->
                            ask(
                                            task,
                                            new SwearAllegiance(guid),
                                            "the oath",
                                            WeenieError.YOUVE_ALREADY_SWORN_ALLEGIANCE,
                                            WeenieError.CANT_SWEAR_ALLEGIANCE_INSUFFICIENT_XP,
                                            WeenieError.ALLEGIANCE_IGNORING_REQUESTS,
                                            WeenieError.ALLEGIANCE_SQUELCHED,
                                            WeenieError.ALLEGIANCE_MAX_DISTANCE_EXCEEDED,
                                            WeenieError.ALLEGIANCE_ILLEGAL_LEVEL,
                                            WeenieError.ALLEGIANCE_PATRON_BUSY,
                                            WeenieError.ALLEGIANCE_TIMEOUT,
                                            WeenieError.YOUR_OFFER_OF_ALLEGIANCE_WAS_IGNORED,
                                            WeenieError
                                                    .CANNOT_SWEAR_ALLEGIANCE_WHILE_OWNING_MANSION,
                                            WeenieError.OLTHOI_CANNOT_JOIN_ALLEGIANCE)
                                    .eventually(
                                            OATH_TIMEOUT,
                                            line ->
                                                    NOT_SWORN.matcher(line).find()
                                                            || line.equals(
                                                                    patron.name() + " is busy."),
                                            world ->
                                                    world.player()
                                                            .allegiance()
                                                            .flatMap(Allegiance::patron)
                                                            .filter(sworn ->
                                                                    sworn.guid().equals(guid))
                                                            .isPresent()));
        });
    }

    @Override
    default Action<WorldSnapshot> breakAllegiance(Allegiance.Member member) {
        return act(
                Lane.COMPANY,
                task ->
                        ask(task, new BreakAllegiance(member.guid()), "the break")
                                .answer(
                                        news ->
                                                news instanceof AllegianceUpdate
                                                        ? task.world()
                                                        : null,
                                        () -> {
                                            throw new ActionException(
                                                    Reason.REFUSED,
                                                    member.name()
                                                            + " is neither your patron nor your vassal.");
                                        }));
    }

    @Override
    default Action<Optional<Allegiance>> queryAllegiance() {
        return act(
                Lane.COMPANY,
                task ->
                        ask(task, new WatchAllegiance(true), "the question")
                                .heard(AllegianceUpdate.class::isInstance)
                                .thenApply(world -> world.player().allegiance()));
    }

    @Override
    default Action<Allegiance> queryAllegiance(String member) {
        return act(
                Lane.COMPANY,
                task ->
                        ask(
                                        task,
                                        new QueryAllegianceMember(Checks.name(member)),
                                        "the question",
                                        WeenieError.YOU_DO_NOT_HAVE_AUTHORITY_IN_ALLEGIANCE)
                                .<Allegiance>answer(news ->
                                        news instanceof AllegianceInfo info
                                                ? AllegianceState.of(info)
                                                : null));
    }
}
