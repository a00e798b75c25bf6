package org.ispar.commands.hunting;

import java.nio.file.Path;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.ispar.client.Bot;
import org.ispar.client.ConnectOptions;
import org.ispar.client.ConnectionException;
import org.ispar.commands.line.CommandException;
import org.ispar.commands.news.News;
import org.ispar.commands.text.Line;
import org.ispar.commands.text.Tone;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.macro.hunt.HuntPlan;
import org.ispar.macro.hunt.HuntReport;
import org.ispar.macro.hunt.Hunter;
import org.ispar.macro.route.NavRoute;
import org.ispar.macro.route.RouteRecorder;
import org.jspecify.annotations.Nullable;

/**
 * One session's plan for hunting, the hunt that runs, and the route that is being recorded. Any
 * thread may use it.
 */
public final class HuntControl {
    static final String TOOK_CONTROL = "you took control";

    private static final Duration BETWEEN_LOOKS = Duration.ofMillis(100);
    private static final Duration TIME_TO_STOP = Duration.ofSeconds(2);

    private final Bot bot;
    private final Consumer<News> news;
    private final String server;
    private final HuntPlan firstPlan;
    private final Map<PlanFile, Path> files = new ConcurrentHashMap<>();
    private volatile HuntPlan plan;
    private volatile List<String> warnings = List.of();
    private volatile @Nullable Hunter hunter;
    private volatile @Nullable RouteRecorder recorder;
    private @Nullable Thread hunting;

    /** In the practice world it begins with the example profile and route. */
    HuntControl(Bot bot, ConnectOptions options, Consumer<News> news) {
        this.bot = bot;
        this.news = news;
        this.server = options.server().orElse("practice");
        this.firstPlan = options.server().isEmpty() ? HuntPlan.practice() : HuntPlan.here();
        this.plan = firstPlan;
    }

    public String server() {
        return server;
    }

    public HuntPlan plan() {
        return plan;
    }

    /** What in the plan will be passed over. */
    public List<String> warnings() {
        return warnings;
    }

    /** Where that part of the plan came from. */
    public Optional<Path> file(PlanFile kind) {
        return Optional.ofNullable(files.get(kind));
    }

    /** Gives the new warnings. A hunt that runs keeps the plan that it began with. */
    public List<String> load(PlanFile kind, Path file) {
        var change = kind.read(file);
        synchronized (this) {
            files.put(kind, file.toAbsolutePath());
            return change(change);
        }
    }

    public synchronized void clear(PlanFile kind) {
        files.remove(kind);
        change(kind::removeFrom);
    }

    public synchronized void follow(String leader) {
        files.remove(PlanFile.ROUTE);
        change(old -> old.withRoute(NavRoute.following(leader, ObjectGuid.NONE)));
    }

    /** Goes back to the plan that the session began with. */
    public synchronized void reset() {
        files.clear();
        change(_ -> firstPlan);
    }

    /** That of the hunt that runs, or of the last. */
    public Optional<HuntReport> report() {
        return Optional.ofNullable(hunter).map(Hunter::report);
    }

    public boolean isHunting() {
        return report().filter(report -> !report.isOver()).isPresent();
    }

    public synchronized void start() {
        if (isHunting()) {
            throw new CommandException("It is hunting already.");
        }
        var started = new Hunter(bot, plan.withCommands(RouteCommands.on(bot)), this::tell);
        hunter = started;
        hunting =
                Thread.ofVirtual()
                        .name("hunter")
                        .start(() -> {
                            var report = started.run(ChronoUnit.FOREVER.getDuration());
                            tell("The hunt has ended: " + report.why() + "\n" + report);
                        });
    }

    /** It doesn't wait, so a key may call it. */
    public void stop(String why) {
        var running = hunter;
        if (running != null) {
            running.stop(why);
        }
    }

    /** Stops, because the player has moved. */
    public void giveWay() {
        stop(TOOK_CONTROL);
    }

    public synchronized void stopAndWait(String why) {
        stop(why);
        try {
            if (hunting != null) {
                var _ = hunting.join(TIME_TO_STOP);
            }
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        }
    }

    /** What has been walked, while a route is being recorded. */
    public Optional<NavRoute> recording() {
        return Optional.ofNullable(recorder).map(running -> running.route(NavRoute.Kind.ONCE));
    }

    public synchronized void record() {
        if (recorder != null) {
            throw new CommandException(
                    "A route is being recorded already. Save it, or discard it.");
        }
        var started = new RouteRecorder();
        started.look(bot.world());
        recorder = started;
        Thread.ofVirtual()
                .name("route-recorder")
                .start(() -> {
                    try {
                        while (started.equals(recorder)) {
                            bot.sleep(BETWEEN_LOOKS);
                            started.look(bot.world());
                        }
                    } catch (ConnectionException _) {
                        // What was walked can still be saved.
                    }
                });
    }

    /**
     * Saves the recording as a new file, and makes it the plan's route. If that fails, the
     * recording goes on.
     */
    public synchronized NavRoute saveRecording(Path file, NavRoute.Kind kind) {
        var running = recorder;
        if (running == null) {
            throw new CommandException("No route is being recorded. Begin with route record.");
        }
        running.look(bot.world());
        var route = running.route(kind);
        MacroFiles.saveNew(file, route);
        recorder = null;
        files.put(PlanFile.ROUTE, file.toAbsolutePath());
        change(old -> old.withRoute(route));
        return route;
    }

    public void discardRecording() {
        recorder = null;
    }

    private List<String> change(UnaryOperator<HuntPlan> change) {
        var old = Set.copyOf(warnings);
        plan = change.apply(plan);
        warnings = List.copyOf(plan.withCommands(RouteCommands.forChecking()).warnings());
        return warnings.stream().filter(warning -> !old.contains(warning)).toList();
    }

    private void tell(String text) {
        news.accept(
                new News(
                        News.HUNT,
                        Line.split(Tone.SYSTEM, text),
                        json -> json.writeStringProperty("text", text)));
    }
}
