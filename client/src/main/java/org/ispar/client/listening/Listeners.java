package org.ispar.client.listening;

import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.ispar.client.Listener;
import org.ispar.client.Subscription;
import org.ispar.world.Event;

/** One session's listeners. Publishing never blocks. */
public final class Listeners implements Consumer<Event> {
    private final Executor threads;
    private final List<Mailbox<?>> mailboxes = new CopyOnWriteArrayList<>();

    private volatile boolean wantsWorldEvents;

    public Listeners(Executor threads) {
        this.threads = threads;
    }

    /** The filter runs on the loop, so it is never a user's. */
    public <E extends Event> Subscription add(
            Class<E> kind, Predicate<? super E> filter, Listener<? super E> listener) {
        return add(new Mailbox<E>(List.of(kind), filter, listener, threads));
    }

    /** One queue for several kinds, in which events of other kinds take no room. */
    public <E extends Event> Subscription add(
            Set<Class<? extends E>> kinds, Listener<? super E> listener) {
        return add(new Mailbox<E>(kinds, _ -> true, listener, threads));
    }

    private Subscription add(Mailbox<?> mailbox) {
        mailboxes.add(mailbox);
        noteWants();
        return () -> {
            mailboxes.remove(mailbox);
            noteWants();
            mailbox.close();
        };
    }

    /** Whether an event of this kind would reach anybody, so that none need be built for nobody. */
    public boolean wants(Class<? extends Event> kind) {
        for (var mailbox : mailboxes) {
            for (var wanted : mailbox.kinds()) {
                if (wanted.isAssignableFrom(kind)) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Whether anybody listens for the world's events, and not only for the client's own. */
    public boolean wantsWorldEvents() {
        return wantsWorldEvents;
    }

    private synchronized void noteWants() {
        wantsWorldEvents =
                mailboxes.stream()
                        .flatMap(mailbox -> mailbox.kinds().stream())
                        .anyMatch(kind ->
                                !kind.getPackageName().equals(Listener.class.getPackageName()));
    }

    @Override
    public void accept(Event event) {
        for (var mailbox : mailboxes) {
            mailbox.offer(event);
        }
    }

    /** Completes when the events so far have been heard, by some listeners but the calling one. */
    public CompletableFuture<?> drained(Predicate<Listener<?>> which) {
        return CompletableFuture.allOf(
                mailboxes.stream()
                        .filter(mailbox -> which.test(mailbox.listener()))
                        .map(Mailbox::drained)
                        .toArray(CompletableFuture<?>[]::new));
    }
}
