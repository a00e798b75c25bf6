package org.ispar.window.services;

import com.badlogic.gdx.scenes.scene2d.Event;
import com.badlogic.gdx.scenes.scene2d.Stage;
import java.util.function.Consumer;
import org.ispar.core.identity.ObjectGuid;

/**
 * What the player does in the scene that the panels act on. The stage carries it, in order with
 * other input.
 */
public sealed interface SceneInput {
    /** A double click on a thing. */
    record Used(ObjectGuid guid) implements SceneInput {}

    /** A right click on a thing. */
    record Examined(ObjectGuid guid) implements SceneInput {}

    /** The keys have begun to move the character ahead or back. */
    record RanOff() implements SceneInput {}

    /** The power, up to 1, that a jump would have now; 0 once its key is let go. */
    record JumpCharged(double power) implements SceneInput {}

    /** The stage's event for one. */
    final class Carrier extends Event {
        private final SceneInput input;

        private Carrier(SceneInput input) {
            this.input = input;
        }
    }

    default void fire(Stage stage) {
        stage.getRoot().fire(new Carrier(this));
    }

    static void listen(Stage stage, Consumer<SceneInput> listener) {
        stage.addListener(event -> {
            if (event instanceof Carrier carrier) {
                listener.accept(carrier.input);
            }
            return false;
        });
    }
}
