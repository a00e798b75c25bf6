package org.ispar.commands.hunting;

import java.nio.file.Path;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.ispar.client.Bot;
import org.ispar.client.ConnectOptions;
import org.ispar.commands.line.CommandException;
import org.ispar.commands.news.News;
import org.ispar.commands.text.Line;
import org.ispar.commands.text.Tone;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.macro.hunt.HuntPlan;
import org.ispar.macro.hunt.HuntReport;
import org.ispar.macro.hunt.Hunter;
import org.ispar.macro.route.NavRoute;
import org.jspecify.annotations.Nullable;

/**
 * One session's plan for hunting, the hunt that runs, and the route that is being recorded. Any
 * thread may use it.
 */
public final class HuntControl {
    static final String TOOK_CONTROL = "you took control";

    private static final Duration TIME_TO_STOP = Duration.ofSeconds(2);

    private final Bot bot;
    private final Consumer<News> news;
    private final ConnectOptions options;
    private final RouteRecording recording;
    private final Map<PlanFile, Path> files = new ConcurrentHashMap<>();

    /** Null until it is wanted: reading the example files would slow every start. */
    private @Nullable HuntPlan chosen;

    private volatile List<String> warnings = List.of();
    private volatile @Nullable Hunter hunter;
    private volatile @Nullable Thread hunting;

    HuntControl(Bot bot, ConnectOptions options, Consumer<News> news) {
        this.bot = bot;
        this.news = news;
        this.options = options;
        this.recording = new RouteRecording(bot);
    }

    public String server() {
        return options.server().orElse("practice");
    }

    public synchronized HuntPlan plan() {
        var plan = Objects.requireNonNullElseGet(chosen, () -> SessionPlans.first(options));
        chosen = plan;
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
        return adopt(kind, file, kind.read(file));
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
        change(_ -> SessionPlans.first(options));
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
        var plan = plan();
        SessionPlans.requirePossible(plan, options);
        var started = new Hunter(bot, plan.withCommands(RouteCommands.on(bot)), this::tell);
        hunter = started;
        hunting = Thread.ofVirtual().name("hunter").start(() -> hunt(started));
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

    public void stopAndWait(String why) {
        stop(why);
        var thread = hunting;
        try {
            if (thread != null) {
                var _ = thread.join(TIME_TO_STOP);
            }
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
        }
    }

    public RouteRecording recording() {
        return recording;
    }

    /** Saves the recording as a new file, and makes it the plan's route. */
    public NavRoute saveRecording(Path file, NavRoute.Kind kind) {
        if (!file.toString().toLowerCase(Locale.ROOT).endsWith(".nav")) {
            throw new CommandException(
                    "A route's name must end in .nav, as in " + file.getFileName() + ".nav.");
        }
        var route = recording.save(file, kind);
        adopt(PlanFile.ROUTE, file, old -> old.withRoute(route));
        return route;
    }

    private synchronized List<String> adopt(
            PlanFile kind, Path file, UnaryOperator<HuntPlan> change) {
        files.put(kind, file.toAbsolutePath());
        return change(change);
    }

    private void hunt(Hunter started) {
        try {
            started.run(ChronoUnit.FOREVER.getDuration());
        } finally {
            tell("The hunt has ended: " + started.report().why() + "\n" + started.report());
        }
    }

    private List<String> change(UnaryOperator<HuntPlan> change) {
        var old = Set.copyOf(warnings);
        var plan = change.apply(plan());
        chosen = plan;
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
