package org.ispar.window.app;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.InputAdapter;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class FaultBarrierTest {
    private final List<String> notices = new ArrayList<>();
    private final FaultBarrier faults = new FaultBarrier(notices::add);

    @Test
    void aKeyThatThrowsIsToldOnceAndTheNextKeyStillWorks() {
        var heard = new ArrayList<Integer>();
        var input =
                new ContainedInput(
                        faults,
                        new InputAdapter() {
                            @Override
                            public boolean keyDown(int key) {
                                return heard.add(10 / key);
                            }
                        });

        IntStream.of(0, 0, 5).forEach(input::keyDown);

        assertThat(heard).containsExactly(2);
        assertThat(notices)
                .singleElement()
                .asString()
                .contains("handling input", "ArithmeticException");
    }
}
