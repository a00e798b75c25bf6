package org.ispar.window.app;

import com.badlogic.gdx.InputMultiplexer;
import com.badlogic.gdx.InputProcessor;
import com.badlogic.gdx.scenes.scene2d.Stage;

/**
 * Offers input to each processor in turn, and survives one that throws. Before a press the stage
 * catches up with the events before it, which in a slow frame it has yet to show.
 */
final class ContainedInput extends InputMultiplexer {
    private final FaultBarrier faults;

    ContainedInput(FaultBarrier faults, InputProcessor... processors) {
        super(processors);
        this.faults = faults;
    }

    @Override
    public boolean keyDown(int key) {
        catchUp();
        return offer(() -> super.keyDown(key));
    }

    @Override
    public boolean keyUp(int key) {
        return offer(() -> super.keyUp(key));
    }

    @Override
    public boolean keyTyped(char character) {
        return offer(() -> super.keyTyped(character));
    }

    @Override
    public boolean touchDown(int x, int y, int pointer, int button) {
        catchUp();
        return offer(() -> super.touchDown(x, y, pointer, button));
    }

    @Override
    public boolean touchUp(int x, int y, int pointer, int button) {
        return offer(() -> super.touchUp(x, y, pointer, button));
    }

    @Override
    public boolean touchDragged(int x, int y, int pointer) {
        return offer(() -> super.touchDragged(x, y, pointer));
    }

    @Override
    public boolean mouseMoved(int x, int y) {
        return offer(() -> super.mouseMoved(x, y));
    }

    @Override
    public boolean scrolled(float across, float down) {
        return offer(() -> super.scrolled(across, down));
    }

    private void catchUp() {
        if (getProcessors().first() instanceof Stage stage) {
            faults.contain("the panels", () -> stage.act(0));
        }
    }

    private boolean offer(Runnable event) {
        return faults.contain("handling input", event);
    }
}
