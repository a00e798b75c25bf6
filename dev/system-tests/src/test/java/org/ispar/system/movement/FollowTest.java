package org.ispar.system.movement;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import org.ispar.client.Action;
import org.ispar.client.ActionException;
import org.ispar.client.Bot;
import org.ispar.client.ConnectOptions;
import org.ispar.client.FollowingFailed;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.practice.assets.catalogue.Dungeon;
import org.ispar.practice.assets.catalogue.Village;
import org.ispar.protocol.message.inventory.Use;
import org.ispar.world.Filters;
import org.junit.jupiter.api.Test;

class FollowTest {
    private static final float NEAR = 4.5f;

    private final Outing outing = Outing.onThePracticeDats();
    private final Bot leader = outing.world.runtime().connect(ConnectOptions.practice());
    private final ObjectGuid leaderGuid = leader.world().player().guid();

    @Test
    void itKeepsUpAndOpensADoorThatHasShut() {
        leader.goTo(Village.COTTAGE.inside(0, -2.5f)).await();
        leader.use(leader.world().nearest(Filters.named("Door")).orElseThrow()).await();
        leader.goTo(Village.COTTAGE.inside(1.5f, -2.5f)).await();
        var door = leader.world().nearest(Filters.named("Door")).orElseThrow().guid();
        assertThat(outing.truth(door).open()).isFalse();

        var following = follow();
        outing.pass(20);
        assertThat(outing.here().cell().isIndoors()).isTrue();

        leader.goTo(Village.at(96, 40, 0)).await();
        assertThat(metresBehind()).isLessThan(10);
        outing.pass(3);
        assertThat(metresBehind()).isLessThan(NEAR);
        assertThat(following.isDone()).isFalse();
    }

    @Test
    void itTakesThePortalThatTheLeaderTakesAndGoesOnBeyondIt() {
        var following = follow();

        leader.use(leader.world().nearest(Filters.named("Portal to the Dungeon")).orElseThrow())
                .await();
        outing.pass(10);
        assertThat(outing.here().cell()).isEqualTo(Dungeon.ARRIVAL.cell());

        leader.goTo(Dungeon.VAULT.at(0, 0, 0)).await();
        outing.pass(10);
        assertThat(metresBehind()).isLessThan(NEAR);
        assertThat(following.isDone()).isFalse();
    }

    @Test
    void aLeaderThatLogsOffBesideAPortalIsNotFollowedIntoIt() {
        var portal = outing.thing(outing.nearest("Portal to the Dungeon"));
        leader.goTo(portal).await();
        var following = follow();
        outing.pass(10);

        leader.close();
        outing.pass(10);

        assertThatThrownBy(following::await).hasMessageContaining("no longer in sight");
        assertThat(outing.here().cell().isOutdoors()).isTrue();
    }

    @Test
    void norIsOneThatRecallsThere() {
        leader.goTo(outing.thing(outing.nearest("Portal to the Dungeon"))).await();
        var following = follow();

        leader.recall().await();
        outing.pass(20);

        assertThat(outing.sent(Use.class)).isEmpty();
        assertThat(metresBehind()).isLessThan(NEAR);
        assertThat(following.isDone()).isFalse();
    }

    @Test
    void aLeaderThatIsTeleportedFarFromAnyPortalIsLost() {
        leader.goTo(Village.at(96, 40, 0)).await();
        var following = follow();

        var reasons = new ArrayList<String>();
        outing.bot.on(FollowingFailed.class, end -> reasons.add(end.reason()));

        outing.stage.teleport(leaderGuid, Dungeon.ARRIVAL);

        assertThatThrownBy(following::await).hasMessageContaining("not by a portal");
        outing.pass(0.1);
        assertThat(reasons).singleElement().asString().contains("not by a portal");
    }

    @Test
    void talkGoesOnBesideItAndAWalkEndsIt() {
        var following = follow();

        outing.bot.say("Coming.").await();
        assertThat(following.isDone()).isFalse();

        outing.bot.goTo(Village.at(96, 60, 0)).await();
        assertThatThrownBy(following::await)
                .isInstanceOfSatisfying(
                        ActionException.class,
                        failure ->
                                assertThat(failure.reason())
                                        .isEqualTo(ActionException.Reason.CANCELLED));
    }

    private Action<?> follow() {
        outing.pass(1);
        var following = outing.bot.follow(outing.thing(leaderGuid));
        outing.pass(0.1);
        return following;
    }

    private float metresBehind() {
        return outing.here().distanceTo(leader.world().position(leaderGuid).orElseThrow());
    }
}
