package org.ispar.client.allegiance;

import java.time.Duration;
import java.util.Optional;
import java.util.function.Predicate;
import org.ispar.client.Action;
import org.ispar.client.abilities.Allegiances;
import org.ispar.client.action.Answer;
import org.ispar.client.action.Checks;
import org.ispar.client.action.Failures;
import org.ispar.client.action.Lane;
import org.ispar.client.action.Phrases;
import org.ispar.client.action.Remark;
import org.ispar.client.action.Request;
import org.ispar.client.body.Body;
import org.ispar.client.body.BodyTask;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.WeenieError;
import org.ispar.protocol.message.allegiance.AllegianceInfo;
import org.ispar.protocol.message.allegiance.AllegianceUpdate;
import org.ispar.protocol.message.allegiance.BreakAllegiance;
import org.ispar.protocol.message.allegiance.QueryAllegianceMember;
import org.ispar.protocol.message.allegiance.SwearAllegiance;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.objects.ClientObject;
import org.ispar.world.player.Allegiance;
import org.ispar.world.player.allegiance.AllegianceState;

/** The actions on the player's allegiance. */
public record AllegianceActions(Body body) implements Allegiances {
    /** ACE allows 15 s for the walk, and 30 s for the patron's answer. */
    private static final Duration OATH_TIMEOUT = Duration.ofSeconds(50);

    private static final Predicate<Remark> NOT_SWORN =
            Phrases.codes(
                            WeenieError.YOUVE_ALREADY_SWORN_ALLEGIANCE,
                            WeenieError.CANT_SWEAR_ALLEGIANCE_INSUFFICIENT_XP,
                            WeenieError.ALLEGIANCE_IGNORING_REQUESTS,
                            WeenieError.ALLEGIANCE_SQUELCHED,
                            WeenieError.ALLEGIANCE_MAX_DISTANCE_EXCEEDED,
                            WeenieError.ALLEGIANCE_ILLEGAL_LEVEL,
                            WeenieError.ALLEGIANCE_PATRON_BUSY,
                            WeenieError.ALLEGIANCE_TIMEOUT,
                            WeenieError.YOUR_OFFER_OF_ALLEGIANCE_WAS_IGNORED,
                            WeenieError.CANNOT_SWEAR_ALLEGIANCE_WHILE_OWNING_MANSION,
                            WeenieError.OLTHOI_CANNOT_JOIN_ALLEGIANCE)
                    .or(
                            Phrases.words(
                                    "Your offer of allegiance was ignored",
                                    "You've already sworn allegiance",
                                    "You cannot swear ",
                                    "You are banned from joining ",
                                    "The Olthoi have loyalty only to "));

    /** What ACE says after the name of one who won't be the patron. */
    private static final String EXCUSES =
            " (is busy|is not accepting allegiance|already has the maximum|(has declined|did not respond to) your offer of allegiance)";

    @Override
    public Action<WorldSnapshot> swearAllegiance(ClientObject patron) {
        return body.act(task -> {
            var guid = Checks.otherPlayer(task.world(), patron);
            var oath =
                    Request.forAPlayer("the oath", new SwearAllegiance(guid), OATH_TIMEOUT)
                            .refusedBy(
                                    NOT_SWORN.or(
                                            Phrases.words(Phrases.name(patron.name()) + EXCUSES)))
                            .doneBy(AllegianceUpdate.class, _ -> isSwornTo(task.world(), guid));
            return task.approach(patron, BodyTask.NEAR_METRES)
                    .thenCompose(_ -> task.task().ask(oath))
                    .thenApply(Answer::world);
        });
    }

    @Override
    public Action<WorldSnapshot> breakAllegiance(Allegiance.Member member) {
        // ACE may describe the allegiance twice.
        var request =
                Request.immediate("the break", new BreakAllegiance(member.guid()))
                        .watching(AllegianceUpdate.class, _ -> true)
                        .endingAtFence();
        return body.tasks()
                .act(
                        Lane.GROUPS,
                        task ->
                                task.exchange(request)
                                        .thenApply(answer -> {
                                            if (!answer.has(AllegianceUpdate.class)) {
                                                throw Failures.refused(
                                                        member.name()
                                                                + " is neither your patron nor your vassal.");
                                            }
                                            return answer.world();
                                        }));
    }

    @Override
    public Action<Optional<Allegiance>> queryAllegiance() {
        return body.tasks()
                .act(
                        Lane.GROUPS,
                        task ->
                                AllegianceQueries.update(task)
                                        .thenApply(world -> world.player().allegiance()));
    }

    @Override
    public Action<Allegiance> queryAllegiance(String member) {
        return body.tasks()
                .act(
                        Lane.GROUPS,
                        task -> {
                            var refusals =
                                    Phrases.codes(
                                                    WeenieError.YOU_ARE_NOT_IN_ALLEGIANCE,
                                                    WeenieError
                                                            .YOU_DO_NOT_HAVE_AUTHORITY_IN_ALLEGIANCE)
                                            .or(
                                                    Phrases.words(
                                                            "(?i:"
                                                                    + Phrases.name(member)
                                                                    + ") not found"));
                            return task.ask(
                                            Request.immediate(
                                                            "the question",
                                                            new QueryAllegianceMember(
                                                                    Checks.name(member)))
                                                    .doneBy(AllegianceInfo.class)
                                                    .refusedBy(refusals))
                                    .thenApply(answer ->
                                            AllegianceState.of(answer.get(AllegianceInfo.class)));
                        });
    }

    private static boolean isSwornTo(WorldSnapshot world, ObjectGuid patron) {
        return world.player()
                .allegiance()
                .flatMap(Allegiance::patron)
                .filter(sworn -> sworn.guid().equals(patron))
                .isPresent();
    }
}
