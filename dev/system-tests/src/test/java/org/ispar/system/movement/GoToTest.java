package org.ispar.system.movement;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.ispar.system.movement.Outing.place;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.ispar.client.Action;
import org.ispar.client.ActionException;
import org.ispar.client.ActionException.Reason;
import org.ispar.client.ConnectOptions;
import org.ispar.client.abilities.MoveKey;
import org.ispar.core.identity.LandblockId;
import org.ispar.core.space.MapCoordinates;
import org.ispar.core.space.Position;
import org.ispar.core.space.Vector3;
import org.ispar.core.terms.MotionCommand;
import org.ispar.dat.record.interior.EnvCell;
import org.ispar.dat.rooms.Rooms;
import org.ispar.practice.assets.catalogue.Dungeon;
import org.ispar.practice.assets.catalogue.Village;
import org.ispar.practice.assets.catalogue.VillageSites;
import org.ispar.practice.worldfile.WorldFile;
import org.ispar.protocol.message.inventory.Use;
import org.ispar.world.collision.Flat;
import org.ispar.world.events.EntityChanged;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GoToTest {
    @Test
    void aBotWalksIntoAHouseOutAgainAndToTheDungeonsLastRoom() {
        var outing = Outing.onThePracticeDats();

        arrive(outing, Village.COTTAGE.inside(0, 1));
        assertThat(outing.here().cell()).isEqualTo(Village.COTTAGE.room());
        assertThat(outing.truth(outing.nearest("Door")).open()).isTrue();
        arrive(outing, Village.START);
        var portal = outing.nearest("Portal to the Dungeon");
        assertLawful(outing, outing.trail(outing.bot.goTo(outing.thing(portal))));
        outing.bot.session().execute(() -> outing.bot.session().send(new Use(portal)));
        outing.pass(4);
        assertThat(outing.here().cell()).isEqualTo(Dungeon.ARRIVAL.cell());
        arrive(outing, Dungeon.VAULT.at(0, 0, 0));

        assertThat(outing.here().cell()).isEqualTo(Dungeon.VAULT.cell());
    }

    @Test
    void itDoesTheSameOnTheTestDats() {
        var outing = Outing.onTheTestDats();
        var behindTheHouse = place(0xA9B40024, 105.5f, 91, 94.005f);
        outing.teleport(behindTheHouse);

        assertThat(cellsOf(arrive(outing, place(0xA9B40100, 108, 84, 94.025f))))
                .containsExactly(0x24, 0x101, 0x100);
        assertThat(cellsOf(arrive(outing, behindTheHouse))).containsExactly(0x100, 0x101, 0x24);
        outing.teleport(place(0x01D90100, 23, -43, 0.005f));
        assertThat(cellsOf(arrive(outing, place(0x01D90104, 41, -23, -2.995f))))
                .containsExactly(0x100, 0x101, 0x102, 0x103, 0x104);
    }

    @Test
    void itCrossesWoodedHillsAndLandblocksToCoordinates() {
        var outing = Outing.onTheTestDats();
        outing.teleport(place(0xA9B40024, 110, 76, 94.005f));
        var far = MapCoordinates.of(place(0xA8B30012, 60, 30, 0));

        assertLawful(outing, outing.trail(outing.bot.goTo(far)));

        assertThat(outing.here().cell().landblock()).isEqualTo(new LandblockId(0xA8, 0xB3));
        assertThat(MapCoordinates.of(outing.here())).hasToString(far.toString());
        outing.assertTheServerAgrees();
    }

    @Test
    void coordinatesInADungeonMeanItsOwnRooms() {
        var outing = Outing.onTheTestDats();
        outing.teleport(place(0x01D90100, 23, -43, 0.005f));
        var lastRoom = place(0x01D90104, 41, -23, -2.995f);

        outing.bot.goTo(MapCoordinates.of(lastRoom)).await();

        assertThat(outing.here().cell()).isEqualTo(lastRoom.cell());
        assertThat(outing.here().distanceTo(lastRoom)).isLessThan(0.05f);
    }

    @Test
    void aThingBehindAWallIsReachedByTheDoor() {
        var outing = Outing.onThePracticeDats();
        var byTheBackWall = Village.COTTAGE.inside(0, -2.8f);
        var apple = outing.stage.place("Apple", byTheBackWall);
        outing.teleport(
                Village.at(byTheBackWall.origin().x() - 1.2f, byTheBackWall.origin().y(), 90));

        assertLawful(outing, outing.trail(outing.bot.goTo(outing.thing(apple))));

        assertThat(outing.here().cell()).isEqualTo(Village.COTTAGE.room());
    }

    @Test
    void whoeverListensToADoorHearsItOpen() {
        var outing = Outing.onThePracticeDats();
        outing.teleport(Village.COTTAGE.inside(0, 1));
        var door = outing.nearest("Door");
        var motions = new ArrayList<MotionCommand>();
        var _ =
                outing.bot.on(
                        door,
                        event -> {
                            if (event instanceof EntityChanged changed
                                    && changed.kind() == EntityChanged.Kind.MOTION) {
                                motions.add(changed.after().motion().command());
                            }
                        });

        outing.bot.use(outing.thing(door)).await();
        outing.pass(0.1);

        assertThat(motions).containsExactly(MotionCommand.ON);
    }

    @Test
    void aPortalOnTheWayIsWalkedRound() {
        var outing = Outing.onThePracticeDats();
        var portal = Village.OUTPOST_PORTAL.origin();
        outing.teleport(Village.at(portal.x() - 4, portal.y(), 90));

        var trail = arrive(outing, Village.at(portal.x() + 4, portal.y(), 0));

        assertThat(trail)
                .allSatisfy(point ->
                        assertThat(point.distanceTo(Village.OUTPOST_PORTAL)).isGreaterThan(1));
    }

    @Test
    void whatAppearsOnTheWayIsWalkedRound() {
        var outing = Outing.onThePracticeDats();
        outing.teleport(Village.at(96, 40, 0));
        var going = outing.bot.goTo(Village.at(96, 60, 0));
        outing.pass(0.3);
        var crate = Village.at(96, 54, 0);
        outing.stage.place("Crate", crate);

        assertThat(outing.trail(going))
                .allSatisfy(point -> assertThat(point.distanceTo(crate)).isGreaterThan(0.7f));
        assertThat(outing.here().distanceTo(Village.at(96, 60, 0))).isLessThan(0.05f);
    }

    @Test
    void aSpotWhereSomethingStandsIsReachedBesideIt() {
        var outing = Outing.onThePracticeDats();
        var spot = Village.at(96, 70, 0);
        outing.stage.place("Barrel", spot);

        outing.bot.goTo(spot).await();

        assertThat(outing.here().distanceTo(spot)).isBetween(0.5f, 1.5f);
    }

    @Test
    void anotherPlayerIsFollowedAsItRuns() {
        var outing = Outing.onThePracticeDats();
        var other = outing.world.runtime().connect(ConnectOptions.practice());
        var _ = other.goTo(Village.at(96, 45, 0));
        outing.pass(2.5);

        outing.bot.goTo(outing.thing(other.world().player().guid())).await();

        assertThat(outing.here().distanceTo(Village.at(96, 45, 0))).isLessThan(3);
    }

    @Test
    void withNoWayItSaysWhyAndStays() {
        var outing = Outing.onThePracticeDats();
        outing.stage.place("Crate", Village.COTTAGE.door().position());
        outing.stage.remove(
                outing.stage.objects().stream()
                        .filter(object ->
                                object.name().equals("Door")
                                        && object.position()
                                                .orElseThrow()
                                                .cell()
                                                .equals(Village.COTTAGE.doorway()))
                        .findAny()
                        .orElseThrow()
                        .guid());
        outing.pass(0.1);
        var start = outing.here();

        assertFails(outing.bot.goTo(Village.COTTAGE.inside(0, 0)), Reason.IMPOSSIBLE, "no way");
        assertFails(outing.bot.goTo(Dungeon.ARRIVAL), Reason.IMPOSSIBLE, "only a portal");
        assertFails(
                outing.bot.goTo(new MapCoordinates(90, 90)), Reason.IMPOSSIBLE, "no land there");
        assertFails(outing.bot.goTo(new MapCoordinates(120, 0)), Reason.IMPOSSIBLE, "off the map");
        assertFails(
                outing.bot.goTo(outing.bot.inventory().getFirst()),
                Reason.IMPOSSIBLE,
                "in your pack");
        assertThat(outing.here()).isEqualTo(start);
    }

    @Test
    void aLockedDoorIsTriedAndThenNamed(@TempDir Path folder) throws Exception {
        var file =
                Files.writeString(
                        folder.resolve("locked.toml"),
                        """
                        schema = 1
                        start = { landblock = "0xA9B4", at = [96, 80] }
                        entries = { "weenie:278" = "4f426dcb-b394-4b36-bb2d-420f0f88080b" }
                        templates.4f426dcb-b394-4b36-bb2d-420f0f88080b = { name = "Iron Door", kind = "door", look = "door", lock = "iron" }
                        """);
        var outing = Outing.in(WorldFile.read(file));
        outing.stage.place("Iron Door", Village.COTTAGE.door().position());

        assertFails(
                outing.bot.goTo(Village.COTTAGE.inside(0, 0)),
                Reason.IMPOSSIBLE,
                "Iron Door won't open");
        assertThat(outing.here().cell().isOutdoors()).isTrue();
    }

    @Test
    void aBotInACopyOfTheVillageHasGroundToWalkOn() {
        var outing = Outing.onThePracticeDats();
        var site = VillageSites.landblock(VillageSites.COUNT - 1);
        outing.teleport(place(site.outdoorCellAt(96, 80).value(), 96, 80, 0));

        arrive(outing, outing.here().movedBy(new Vector3(10, 10, 0)));
    }

    @Test
    void aCreatureThatKeepsBlockingTheOnlyWayIsNamed() {
        var outing = Outing.onThePracticeDats();
        outing.stage.remove(
                outing.stage.objects().stream()
                        .filter(object ->
                                object.name().equals("Door")
                                        && object.position()
                                                .orElseThrow()
                                                .cell()
                                                .equals(Village.COTTAGE.doorway()))
                        .findAny()
                        .orElseThrow()
                        .guid());
        outing.stage.place("Torvald the Smith", Village.COTTAGE.door().position());
        outing.pass(0.1);

        assertFails(
                outing.bot.goTo(Village.COTTAGE.inside(0, 0)),
                Reason.IMPOSSIBLE,
                "Torvald the Smith is in the way");
    }

    @Test
    void withoutDatsItSaysWhatItNeeds() {
        var outing = Outing.withoutDats();

        assertFails(outing.bot.goTo(Village.LIFESTONE), Reason.IMPOSSIBLE, "--dats");
        assertFails(outing.bot.steer(Set.of(MoveKey.FORWARD)), Reason.IMPOSSIBLE, "--dats");
    }

    @Test
    void steeringStoppingCancellingAndATeleportEachEndIt() {
        var outing = Outing.onThePracticeDats();
        var far = Village.at(96, 30, 0);

        var steered = underWay(outing, far);
        outing.bot.steer(Set.of(MoveKey.TURN_LEFT)).await();
        assertFails(steered, Reason.CANCELLED, "Steering");
        var stopped = underWay(outing, far);
        outing.bot.stop().await();
        assertFails(stopped, Reason.CANCELLED, "stopped");
        underWay(outing, far).cancel();
        outing.pass(0);
        var rest = outing.here();
        outing.pass(1);
        assertThat(outing.here()).isEqualTo(rest);
        outing.assertTheServerAgrees();
        var teleported = underWay(outing, far);
        outing.teleport(Dungeon.ARRIVAL);
        assertFails(teleported, Reason.CANCELLED, "teleported");
        assertThat(outing.here().distanceTo(Dungeon.ARRIVAL)).isLessThan(0.01f);
    }

    @Test
    void deathEndsIt() {
        var outing = Outing.onThePracticeDats();
        var going = underWay(outing, Village.at(96, 30, 0));

        outing.stage.setHealth(outing.player(), 0);

        assertFails(going, Reason.CANCELLED, "died");
        assertFails(outing.bot.jump(1), Reason.IMPOSSIBLE, "dead");
        outing.pass(10);
        arrive(outing, Village.at(96, 70, 0));
    }

    @Test
    void itGoesOnFromWhereTheServerPutsItBack() {
        var outing = Outing.onThePracticeDats();
        var going = underWay(outing, Village.at(96, 50, 0));

        outing.stage.forcePosition(outing.player(), Village.at(96, 104, 0));
        outing.pass(0.01);

        assertLawful(outing, outing.trail(going));
        assertThat(outing.here().distanceTo(Village.at(96, 50, 0))).isLessThan(0.05f);
    }

    private static Action<?> underWay(Outing outing, Position to) {
        var going = outing.bot.goTo(to);
        outing.pass(1.7);
        assertThat(going.isDone()).isFalse();
        return going;
    }

    private static void assertFails(Action<?> action, Reason reason, String words) {
        assertThatThrownBy(action::await)
                .hasMessageContaining(words)
                .isInstanceOfSatisfying(
                        ActionException.class,
                        failure -> assertThat(failure.reason()).isEqualTo(reason));
    }

    private static List<Position> arrive(Outing outing, Position goal) {
        var trail = outing.trail(outing.bot.goTo(goal));
        assertLawful(outing, trail);
        assertThat(outing.here().distanceTo(goal)).isLessThan(0.05f);
        outing.assertTheServerAgrees();
        return trail;
    }

    /**
     * By the DATs' rooms alone, not by the physics: never too fast, always in the cell named, and
     * from cell to cell only by openings.
     */
    private static void assertLawful(Outing outing, List<Position> trail) {
        var rooms = new Rooms(outing.bot.files().orElseThrow().dats());
        float fastest = 4 * outing.bot.world().player().runRate() / 60;
        var last = trail.getFirst();
        for (var point : trail) {
            assertThat(Flat.length(last.offsetTo(point))).isLessThan(fastest * 1.01f);
            var room = roomAt(rooms, point);
            int before = roomAt(rooms, last);
            if (room != before) {
                int inner = room == EnvCell.Portal.OUTDOORS ? before : room;
                var portals = rooms.find(point.cell().landblock().cell(inner)).cell().portals();
                assertThat(portals)
                        .as("ways between %s and %s", last, point)
                        .anyMatch(portal -> portal.otherCell() == room + before - inner);
            }
            last = point;
        }
        assertThat(roomAt(rooms, last))
                .isEqualTo(last.cell().isIndoors() ? last.cell().index() : EnvCell.Portal.OUTDOORS);
    }

    private static int roomAt(Rooms rooms, Position point) {
        var room = rooms.at(point.cell().landblock(), point.origin().plus(new Vector3(0, 0, 0.5f)));
        return room == null ? EnvCell.Portal.OUTDOORS : room.id().index();
    }

    private static List<Integer> cellsOf(List<Position> trail) {
        var cells = new ArrayList<Integer>();
        for (var point : trail) {
            if (cells.isEmpty() || cells.getLast() != point.cell().index()) {
                cells.add(point.cell().index());
            }
        }
        return cells;
    }
}
