package org.ispar.commands.builtin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.ispar.client.Bot;
import org.ispar.commands.line.Interpreter;
import org.ispar.commands.line.Outcome;
import org.ispar.core.space.MapCoordinates;
import org.ispar.core.space.Position;
import org.ispar.core.space.Vector3;
import org.ispar.testkit.PracticeWorld;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MovementCommandsTest {
    private final PracticeWorld world = PracticeWorld.start();
    private final Bot bot = world.connect();
    private final Interpreter interpreter = new Interpreter(bot, BuiltIns.topics());

    @Test
    void gotoTakesAThingCoordinatesOrAnExactPlace() {
        run("goto strongbox");
        assertThat(here().cell().isIndoors()).isTrue();

        run("goto 42.3n, 33.6E");
        assertThat(MapCoordinates.of(here())).hasToString("42.3N, 33.6E");

        run("goto 0xA9B40024 97 76.5 20");
        assertThat(here().origin().y()).isCloseTo(76.5f, within(0.05f));
    }

    @Test
    void turningAndWalkingCountFromWhereTheCharacterFaces() {
        var start = here();

        run("face south-west");
        run("turn left 45");
        run("walk 3");
        run("jump 50");

        assertThat(here().heading()).isCloseTo(180, within(0.5f));
        assertThat(start.offsetTo(here()).y()).isCloseTo(-3, within(0.05f));
    }

    @Test
    void followGoesOnAfterItsReplyUntilStop() {
        var leader = world.connect();
        run("wait 1");
        run("follow " + leader.world().player().guid());

        var first = leader.goTo(here().movedBy(new Vector3(0, -20, 0))).await();
        run("wait 3");
        run("stop");
        var stopped = here();
        leader.goTo(here().movedBy(new Vector3(0, -20, 0))).await();

        assertThat(first.position(first.player().guid()).orElseThrow().distanceTo(stopped))
                .isLessThan(4.5f);
        assertThat(here()).isEqualTo(stopped);
    }

    @Test
    void keysAreHeldUntilStop() {
        var start = here();

        run("steer backward walk");
        run("wait 1");
        run("stop");
        run("wait 1");

        assertThat(start.distanceTo(here())).isCloseTo(2.03f, within(0.05f));
    }

    @ParameterizedTest
    @CsvSource({
        "steer sideways, turn-left",
        "turn around, left|right",
        "jump 101, 100",
        "goto 200N 3E, off the map",
        "goto 0xA9B4FFFF 1 2 3, no such place as 0xA9B4FFFF (1.0",
        "face 400, 360"
    })
    void aMistakeIsNamed(String line, String words) {
        assertThat(interpreter.run(line))
                .isInstanceOfSatisfying(
                        Outcome.Failed.class,
                        failed -> assertThat(failed.toString()).contains(words));
    }

    private void run(String line) {
        assertThat(interpreter.run(line)).isInstanceOf(Outcome.Done.class);
    }

    private Position here() {
        return bot.world().position(bot.world().player().guid()).orElseThrow();
    }
}
