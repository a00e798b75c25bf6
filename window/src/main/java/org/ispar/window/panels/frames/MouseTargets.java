package org.ispar.window.panels.frames;

import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.ui.TextField;
import java.util.function.Function;
import org.ispar.window.panels.view.MouseActions;
import org.jspecify.annotations.Nullable;

/** Finds what the mouse can do where it is. */
final class MouseTargets {
    private MouseTargets() {}

    /** From the actor, or else the nearest around it that has this part. */
    static <T> @Nullable T find(
            @Nullable Actor innermost, Function<MouseActions, @Nullable T> part) {
        for (var actor = innermost; actor != null; actor = actor.getParent()) {
            if (actor instanceof TextField) {
                return null;
            }
            var found =
                    actor.getUserObject() instanceof MouseActions mouse ? part.apply(mouse) : null;
            if (found != null) {
                return found;
            }
        }
        return null;
    }
}
