package org.ispar.client.fellowship;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;
import org.ispar.client.Action;
import org.ispar.client.abilities.Fellowships;
import org.ispar.client.action.Answer;
import org.ispar.client.action.Checks;
import org.ispar.client.action.Failures;
import org.ispar.client.action.Lane;
import org.ispar.client.action.Phrases;
import org.ispar.client.action.Remark;
import org.ispar.client.action.Request;
import org.ispar.client.action.Task;
import org.ispar.client.action.Tasks;
import org.ispar.client.session.Session;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.WeenieError;
import org.ispar.protocol.message.GameAction;
import org.ispar.protocol.message.fellowship.AssignFellowshipLeader;
import org.ispar.protocol.message.fellowship.CreateFellowship;
import org.ispar.protocol.message.fellowship.DismissFellow;
import org.ispar.protocol.message.fellowship.QuitFellowship;
import org.ispar.protocol.message.fellowship.RecruitFellow;
import org.ispar.protocol.message.fellowship.SetFellowshipOpen;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.objects.ClientObject;
import org.ispar.world.player.Fellowship;

/** The actions on the player's fellowship. Each is done when the fellowship shows it. */
public final class FellowshipActions implements Fellowships {
    /** ACE withdraws an invitation after 30 s. */
    private static final Duration INVITATION_TIMEOUT = Duration.ofSeconds(40);

    private static final Predicate<Remark> UNASKED =
            Phrases.codes(
                    WeenieError.SOMEONE_IS_NOW_OPEN_FELLOWSHIP,
                    WeenieError.SOMEONE_IS_NOW_CLOSED_FELLOWSHIP,
                    WeenieError.SOMEONE_IS_NOW_LEADER_OF_FELLOWSHIP,
                    WeenieError.YOU_HAVE_PASSED_FELLOWSHIP_LEADERSHIP_TO_NAMED,
                    WeenieError.LOCKED_FELLOWSHIP_CANNOT_RECRUIT_YOU,
                    WeenieError.FELLOWSHIP_IS_LOCKED,
                    WeenieError.YOUR_FELLOWSHIP_IS_FULL);

    private static final Predicate<Remark> NOT_ALLOWED =
            Phrases.codes(
                    WeenieError.YOU_MUST_BE_LEADER_OF_FELLOWSHIP,
                    WeenieError.FELLOWSHIP_IS_LOCKED,
                    WeenieError.FELLOWSHIP_NAME_IS_NOT_PERMITTED,
                    WeenieError.OLTHOI_CANNOT_JOIN_FELLOWSHIP);

    private static final Predicate<Remark> NOT_JOINING =
            Phrases.codes(
                            WeenieError.FELLOWSHIP_IGNORING_REQUESTS,
                            WeenieError.FELLOWSHIP_SQUELCHED,
                            WeenieError.FELLOWSHIP_MAX_DISTANCE_EXCEEDED,
                            WeenieError.FELLOWSHIP_MEMBER,
                            WeenieError.FELLOWSHIP_ILLEGAL_LEVEL,
                            WeenieError.FELLOWSHIP_RECRUIT_BUSY,
                            WeenieError.FELLOWSHIP_DECLINED,
                            WeenieError.FELLOWSHIP_TIMEOUT,
                            WeenieError.YOU_MUST_BE_LEADER_OF_FELLOWSHIP,
                            WeenieError.YOUR_FELLOWSHIP_IS_FULL,
                            WeenieError.LOCKED_FELLOWSHIP_CANNOT_RECRUIT_NAMED)
                    .or(Phrases.words("The Olthoi's hunger .+ request for fellowship"));

    /** What ACE says after the name of one who won't be joining. */
    private static final String EXCUSES =
            " (is busy|is already a member|is not accepting fellowship|(has declined|did not respond to) your offer of fellowship)";

    private final Tasks tasks;
    private final FellowshipWatch watch;

    public FellowshipActions(Session session) {
        this.tasks = session.tasks();
        this.watch = session.attach(new FellowshipWatch(session));
        tasks.addUnasked(UNASKED);
    }

    @Override
    public Action<Fellowship> createFellowship(String name) {
        return tasks.act(
                Lane.GROUPS,
                task -> {
                    // ACE would leave the player in the old one too.
                    Checks.require(
                            task.world().player().fellowship().isEmpty(),
                            "You are in a fellowship already.");
                    return change(
                                    task,
                                    "founding the fellowship",
                                    new CreateFellowship(Checks.name(name), true),
                                    shows(_ -> true))
                            .thenApply(FellowshipActions::fellowshipIn);
                });
    }

    @Override
    public Action<WorldSnapshot> recruit(ClientObject player) {
        return tasks.act(
                Lane.GROUPS,
                task -> {
                    var fellowship = fellowshipIn(task.world());
                    var guid = Checks.otherPlayer(task.world(), player);
                    if (has(fellowship, guid)) {
                        return task.done();
                    }
                    var request =
                            Request.forAPlayer(
                                            "the invitation",
                                            new RecruitFellow(guid),
                                            INVITATION_TIMEOUT)
                                    .refusedBy(
                                            NOT_JOINING.or(
                                                    Phrases.words(
                                                            Phrases.name(player.name()) + EXCUSES)))
                                    .doneWhenWorld(
                                            world -> !shows(now -> !has(now, guid)).test(world));
                    return task.ask(request)
                            .thenApply(answer -> {
                                var _ = fellowshipIn(answer.world());
                                return answer.world();
                            });
                });
    }

    @Override
    public Action<WorldSnapshot> dismiss(Fellowship.Member member) {
        return tasks.act(
                Lane.GROUPS,
                task -> {
                    var guid = follower(task.world(), member);
                    return change(
                            task,
                            "the dismissal",
                            new DismissFellow(guid),
                            shows(now -> !has(now, guid)));
                });
    }

    @Override
    public Action<WorldSnapshot> makeLeader(Fellowship.Member member) {
        return tasks.act(
                Lane.GROUPS,
                task -> {
                    var guid = follower(task.world(), member);
                    return change(
                            task,
                            "handing over the lead",
                            new AssignFellowshipLeader(guid),
                            shows(now -> now.leader().equals(guid)));
                });
    }

    @Override
    public Action<WorldSnapshot> setFellowshipOpen(boolean open) {
        return tasks.act(
                Lane.GROUPS,
                task ->
                        ledIn(task.world()).isOpen() == open
                                ? task.done()
                                : change(
                                        task,
                                        "the change",
                                        new SetFellowshipOpen(open),
                                        shows(now -> now.isOpen() == open)));
    }

    @Override
    public Action<WorldSnapshot> watchFellowship(boolean watching) {
        return tasks.act(
                Lane.GROUPS,
                task ->
                        task.exchange(
                                        Request.immediate("the change", watch.set(watching))
                                                .endingAtFence())
                                .thenApply(Answer::world));
    }

    @Override
    public Action<WorldSnapshot> quitFellowship() {
        return leave(false);
    }

    @Override
    public Action<WorldSnapshot> disbandFellowship() {
        return leave(true);
    }

    private Action<WorldSnapshot> leave(boolean disband) {
        return tasks.act(
                Lane.GROUPS,
                task -> {
                    var _ = disband ? ledIn(task.world()) : fellowshipIn(task.world());
                    return change(
                            task,
                            "leaving the fellowship",
                            new QuitFellowship(disband),
                            world -> world.player().fellowship().isEmpty());
                });
    }

    private static CompletableFuture<WorldSnapshot> change(
            Task task, String what, GameAction message, Predicate<WorldSnapshot> isDone) {
        return task.ask(
                        Request.immediate(what, message)
                                .doneWhenWorld(isDone)
                                .refusedBy(NOT_ALLOWED))
                .thenApply(Answer::world);
    }

    private static Predicate<WorldSnapshot> shows(Predicate<Fellowship> change) {
        return world -> world.player().fellowship().filter(change).isPresent();
    }

    private static ObjectGuid follower(WorldSnapshot world, Fellowship.Member member) {
        var fellowship = ledIn(world);
        Checks.require(
                has(fellowship, member.guid()) && !member.guid().equals(fellowship.leader()),
                member.name() + " is not another member of the fellowship.");
        return member.guid();
    }

    private static boolean has(Fellowship fellowship, ObjectGuid guid) {
        return fellowship.members().stream().anyMatch(member -> member.guid().equals(guid));
    }

    private static Fellowship ledIn(WorldSnapshot world) {
        var fellowship = fellowshipIn(world);
        Checks.require(
                fellowship.leader().equals(world.player().guid()),
                "Only the fellowship's leader may do that.");
        return fellowship;
    }

    private static Fellowship fellowshipIn(WorldSnapshot world) {
        return world.player()
                .fellowship()
                .orElseThrow(() -> Failures.impossible("You are in no fellowship."));
    }
}
