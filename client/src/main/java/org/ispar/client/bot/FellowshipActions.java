package org.ispar.client.bot;

import java.time.Duration;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.ispar.client.Action;
import org.ispar.client.abilities.Fellowships;
import org.ispar.client.action.Checks;
import org.ispar.client.action.Lane;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.terms.WeenieError;
import org.ispar.protocol.message.fellowship.AssignFellowshipLeader;
import org.ispar.protocol.message.fellowship.CreateFellowship;
import org.ispar.protocol.message.fellowship.DismissFellow;
import org.ispar.protocol.message.fellowship.QuitFellowship;
import org.ispar.protocol.message.fellowship.RecruitFellow;
import org.ispar.protocol.message.fellowship.SetFellowshipOpen;
import org.ispar.world.WorldSnapshot;
import org.ispar.world.objects.ClientObject;
import org.ispar.world.player.Fellowship;

interface FellowshipActions extends Fellowships, Asking {
    /** ACE withdraws an invitation after 30 s. */
    Duration INVITATION_TIMEOUT = Duration.ofSeconds(40);

    /** What ACE says after the name of one who won't be joining. It sends no code with these. */
    Pattern NOT_JOINING =
            Pattern.compile(
                    " (is busy|is already a member|(has declined|did not respond to) your offer of fellowship)");

    @Override
    default Action<Fellowship> createFellowship(String name) {
        return act(
                Lane.COMPANY,
                task -> {
                    // ACE would leave the player in the old one too.
                    Checks.require(
                            task.world().player().fellowship().isEmpty(),
                            "You are in a fellowship already.");
                    return ask(
                                    task,
                                    new CreateFellowship(Checks.name(name), true),
                                    "founding the fellowship")
                            .answer(_ -> task.world().player().fellowship().orElse(null));
                });
    }

    @Override
    default Action<WorldSnapshot> recruit(ClientObject player) {
        return act(
                Lane.COMPANY,
                task -> {
                    var fellowship = fellowshipIn(task.world());
                    var guid = Checks.otherPlayer(task.world(), player);
                    if (has(fellowship, guid)) {
                        return task.done();
                    }
                    return ask(
                                    task,
                                    new RecruitFellow(guid),
                                    "the invitation",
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
                            .eventually(
                                    INVITATION_TIMEOUT,
                                    line ->
                                            (line.contains(player.name())
                                                            && NOT_JOINING.matcher(line).find())
                                                    || line.endsWith("request for fellowship."),
                                    world -> has(fellowshipIn(world), guid));
                });
    }

    @Override
    default Action<WorldSnapshot> dismiss(Fellowship.Member member) {
        return act(
                Lane.COMPANY,
                task -> {
                    var guid = follower(task.world(), member);
                    return ask(task, new DismissFellow(guid), "the dismissal")
                            .until(shows(fellowship -> !has(fellowship, guid)));
                });
    }

    @Override
    default Action<WorldSnapshot> makeLeader(Fellowship.Member member) {
        return act(
                Lane.COMPANY,
                task -> {
                    var guid = follower(task.world(), member);
                    return ask(task, new AssignFellowshipLeader(guid), "handing over the lead")
                            .until(shows(fellowship -> fellowship.leader().equals(guid)));
                });
    }

    @Override
    default Action<WorldSnapshot> setFellowshipOpen(boolean open) {
        return act(
                Lane.COMPANY,
                task ->
                        ledIn(task.world()).isOpen() == open
                                ? task.done()
                                : ask(
                                                task,
                                                new SetFellowshipOpen(open),
                                                "the change",
                                                WeenieError.FELLOWSHIP_IS_LOCKED)
                                        .until(shows(fellowship -> fellowship.isOpen() == open)));
    }

    @Override
    default Action<WorldSnapshot> quitFellowship() {
        return leave(false);
    }

    @Override
    default Action<WorldSnapshot> disbandFellowship() {
        return leave(true);
    }

    private Action<WorldSnapshot> leave(boolean disband) {
        return act(
                Lane.COMPANY,
                task -> {
                    var _ = disband ? ledIn(task.world()) : fellowshipIn(task.world());
                    return ask(task, new QuitFellowship(disband), "leaving the fellowship")
                            .until(world -> world.player().fellowship().isEmpty());
                });
    }

    private static Predicate<WorldSnapshot> shows(Predicate<Fellowship> change) {
        return world -> change.test(fellowshipIn(world));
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
                .orElseThrow(() -> Checks.impossible("You are in no fellowship."));
    }
}
