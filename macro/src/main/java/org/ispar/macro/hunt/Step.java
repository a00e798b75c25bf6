package org.ispar.macro.hunt;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.ispar.client.Action;
import org.ispar.client.ActionException;
import org.ispar.world.WorldSnapshot;
import org.jspecify.annotations.Nullable;

/** One action or one wait, with its reason and what follows from its end. */
final class Step<T> {
    final String doing;
    final String why;

    /** Null for a wait. */
    final @Nullable Supplier<Action<T>> start;

    /** A short action is let finish: the server would finish it anyway, and its result be lost. */
    boolean isInterruptible;

    Predicate<WorldSnapshot> isOver = _ -> false;
    Runnable onOver = () -> {};
    Consumer<T> onSuccess = _ -> {};
    Consumer<ActionException> onFailure = _ -> {};

    private Step(String doing, String why, @Nullable Supplier<Action<T>> start) {
        this.doing = doing;
        this.why = why;
        this.start = start;
    }

    static <T> Step<T> of(String doing, String why, Supplier<Action<T>> start) {
        return new Step<>(doing, why, start);
    }

    static Step<WorldSnapshot> waiting(String doing, String why, Predicate<WorldSnapshot> isOver) {
        return new Step<WorldSnapshot>(doing, why, null).interruptible().until(isOver, () -> {});
    }

    Step<T> interruptible() {
        isInterruptible = true;
        return this;
    }

    /** Has it cancelled once a condition holds. */
    Step<T> until(Predicate<WorldSnapshot> condition, Runnable then) {
        isOver = condition;
        onOver = then;
        return this;
    }

    Step<T> onSuccess(Consumer<T> then) {
        onSuccess = then;
        return this;
    }

    /** A cancellation is no failure, and nor is anything while the server is silent. */
    Step<T> onFailure(Consumer<ActionException> then) {
        onFailure = then;
        return this;
    }

    Optional<Step<?>> offer() {
        return Optional.of(this);
    }
}
