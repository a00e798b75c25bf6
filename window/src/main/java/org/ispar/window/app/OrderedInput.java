package org.ispar.window.app;

import com.badlogic.gdx.Input;
import com.badlogic.gdx.InputMultiplexer;
import com.badlogic.gdx.InputProcessor;
import com.badlogic.gdx.backends.lwjgl3.DefaultLwjgl3Input;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Window;
import java.util.BitSet;

/**
 * Says which keys were down at the event that is being handled. libGDX hands over a frame's events
 * in order, but answers for the end of the frame, when the Alt of a quick Alt+5 is up again.
 */
final class OrderedInput extends DefaultLwjgl3Input {
    private final BitSet down = new BitSet();

    OrderedInput(Lwjgl3Window window) {
        super(window);
    }

    @Override
    public void setInputProcessor(InputProcessor processor) {
        super.setInputProcessor(
                new InputMultiplexer(processor) {
                    @Override
                    public boolean keyDown(int key) {
                        down.set(key);
                        return super.keyDown(key);
                    }

                    @Override
                    public boolean keyUp(int key) {
                        down.clear(key);
                        return super.keyUp(key);
                    }
                });
    }

    @Override
    public boolean isKeyPressed(int key) {
        return key == Input.Keys.ANY_KEY ? !down.isEmpty() : down.get(key);
    }
}
