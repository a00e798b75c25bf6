package org.ispar.system.overlap;

import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.ispar.client.Action;

/**
 * One action, with things of its own, so that the server's state shows afterwards whether it was
 * done whatever else went on.
 *
 * @param wasDone asks the server, or another player, once all is quiet
 * @param isRight judges the result of a success
 * @param refusal a pattern for the words of the refusals that it can rightly get; null if none
 */
record Trial<T>(
        Supplier<Action<T>> start, BooleanSupplier wasDone, Predicate<T> isRight, String refusal) {
    static <T> Trial<T> of(Supplier<Action<T>> start, BooleanSupplier wasDone) {
        return new Trial<>(start, wasDone, _ -> true, null);
    }

    /** One that the server never does. */
    static <T> Trial<T> doomed(Supplier<Action<T>> start, String words) {
        return new Trial<>(start, () -> false, _ -> true, words);
    }

    Trial<T> giving(Predicate<T> result) {
        return new Trial<>(start, wasDone, result, refusal);
    }

    Trial<T> orRefusedWith(String words) {
        return new Trial<>(start, wasDone, isRight, words);
    }
}
