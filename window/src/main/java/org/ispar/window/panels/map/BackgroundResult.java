package org.ispar.window.panels.map;

import java.util.function.Supplier;
import org.ispar.window.panels.base.PanelActions;
import org.jspecify.annotations.Nullable;

/**
 * The latest result of work that blocks. One piece runs at a time, so quick changes pile none up.
 */
final class BackgroundResult<T> {
    private final PanelActions actions;
    private @Nullable Object key;
    private @Nullable T latest;
    private boolean isWorking;

    BackgroundResult(PanelActions actions) {
        this.actions = actions;
    }

    /**
     * Starts the work, unless it was last done for an equal key. Work that fails is not repeated.
     */
    void want(Object wanted, Supplier<T> work) {
        if (!isWorking && !wanted.equals(key)) {
            key = wanted;
            isWorking = true;
            actions.compute(work, this::finish, () -> finish(null));
        }
    }

    /** It may be for an earlier key. */
    @Nullable T latest() {
        return latest;
    }

    private void finish(@Nullable T result) {
        latest = result;
        isWorking = false;
    }
}
