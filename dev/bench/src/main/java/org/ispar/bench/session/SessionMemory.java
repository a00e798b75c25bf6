package org.ispar.bench.session;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.ispar.bench.harness.Measurement;
import org.ispar.bench.harness.Row;
import org.ispar.bench.harness.Workbench;
import org.ispar.client.Action;
import org.ispar.client.Bot;
import org.ispar.client.ConnectOptions;
import org.ispar.client.Ispar;

/**
 * What each of 100 sessions holds on to, once it has played for long enough to fill its history and
 * flight recorder.
 */
public final class SessionMemory implements Measurement {
    private static final int BAR_KIB = 256;

    private static final int SESSIONS = 100;
    private static final int EARLIER_SESSIONS = 10;
    private static final int ROUNDS = 400;

    @Override
    public List<Row> take(Workbench bench) throws Exception {
        var options = ConnectOptions.server(bench.serve(), "memory", Workbench.PASSWORD);
        // These pay for what all sessions share: classes, the loop and its buffers.
        var earlier = play(options, 0, EARLIER_SESSIONS);
        long before = Workbench.retainedBytes();
        var bots = play(options, EARLIER_SESSIONS, SESSIONS);
        double each = (Workbench.retainedBytes() - before) / 1024.0 / SESSIONS;
        int objects = bots.getLast().world().objects().size();
        earlier.forEach(Bot::close);
        bots.forEach(Bot::close);
        return List.of(
                Row.judged(
                        "memory of " + SESSIONS + " sessions, with " + objects + " objects each",
                        BAR_KIB + " KiB each",
                        "%.0f KiB each".formatted(each),
                        each <= BAR_KIB));
    }

    private static List<Bot> play(ConnectOptions options, int first, int count) {
        var bots = new ArrayList<Bot>();
        for (int number = first; number < first + count; number++) {
            bots.add(Ispar.connect(options.withAccount("memory" + number)));
        }
        for (int round = 0; round < ROUNDS; round++) {
            bots.stream()
                    .map(bot -> bot.say("Filling the recorder."))
                    .toList()
                    .forEach(Action::await);
            bots.stream()
                    .map(bot ->
                            bot.move(
                                    bot.world().contents(bot.self().guid()).items().getLast(),
                                    bot.self(),
                                    0))
                    .toList()
                    .forEach(Action::await);
        }
        // Until every packet has been acknowledged.
        bots.getFirst().sleep(Duration.ofSeconds(5));
        return bots;
    }
}
