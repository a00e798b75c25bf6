package org.ispar.client.action;

import java.util.function.Predicate;

/** Picks out the messages or game events of one type that pass a test. */
record MessageMatch<M>(Class<M> type, Predicate<? super M> test) {

    boolean accepts(Object message) {
        return type.isInstance(message) && test.test(type.cast(message));
    }
}
