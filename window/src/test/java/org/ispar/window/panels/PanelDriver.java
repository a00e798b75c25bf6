package org.ispar.window.panels;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ispar.client.Bot;
import org.ispar.client.ConnectOptions;
import org.ispar.client.bot.LiveBot;
import org.ispar.commands.builtin.BuiltIns;
import org.ispar.commands.find.SavedInventories;
import org.ispar.commands.hunting.HuntCommands;
import org.ispar.commands.line.Interpreter;
import org.ispar.commands.settings.SettingsFile;
import org.ispar.protocol.message.ActionMessage;
import org.ispar.protocol.message.ClientMessage;
import org.ispar.protocol.message.Decoded;
import org.ispar.protocol.message.GameAction;
import org.ispar.protocol.message.Messages;
import org.ispar.protocol.packet.Packet;
import org.ispar.testkit.PracticeWorld;
import org.ispar.testkit.ServerObject;
import org.ispar.window.keys.KeyBindings;
import org.ispar.window.panels.base.PanelActions;
import org.ispar.window.panels.base.PanelSettings;
import org.ispar.window.panels.base.ShownSession;
import org.ispar.window.panels.base.WindowPanel;
import org.ispar.window.panels.view.Draft;
import org.ispar.window.panels.view.Draggable;
import org.ispar.window.panels.view.MouseActions;
import org.ispar.window.panels.view.SlotContent;
import org.ispar.window.panels.view.View;
import org.ispar.window.panels.view.Views;
import org.ispar.world.Event;
import org.ispar.world.Filters;
import org.ispar.world.objects.ClientObject;

/**
 * A player at the panels of a practice world, with no GL: it finds things in views by their names,
 * and does to them what the mouse would.
 */
final class PanelDriver implements AutoCloseable {
    /** A view, and the handlings around it from the innermost out. */
    private record Found(View view, List<MouseActions> mouseActions) {
        <T> T part(Function<MouseActions, T> part) {
            return mouseActions.stream()
                    .map(part)
                    .filter(Objects::nonNull)
                    .findFirst()
                    .orElseThrow(() -> new AssertionError("nothing handles that in " + view));
        }
    }

    final PracticeWorld world;
    final Bot bot;
    final PanelActions actions;
    final KeyBindings keys;
    final PanelSet set;
    final List<String> complaints = new ArrayList<>();
    final Queue<Runnable> background = new ConcurrentLinkedQueue<>();
    int snapBacks;

    private final Queue<Runnable> posted = new ConcurrentLinkedQueue<>();

    PanelDriver(Path folder) {
        this(folder, PracticeWorld.start());
    }

    PanelDriver(Path folder, PracticeWorld world) {
        this(folder, world, ConnectOptions.practice());
    }

    PanelDriver(Path folder, PracticeWorld world, ConnectOptions options) {
        this.world = world;
        bot = world.connect(options);
        actions = new PanelActions(posted::add, background::add);
        var settings = new SettingsFile(folder.resolve("window.json"), complaints::add);
        keys = new KeyBindings(settings, Runnable::run);
        set =
                new PanelSet(
                        actions,
                        new PanelSettings(settings, Runnable::run),
                        new PanelSet.Host(
                                keys,
                                Optional::empty,
                                new SavedInventories(folder),
                                () -> snapBacks++,
                                () -> {},
                                () -> {}));
        actions.onComplaint(complaints::add);
        actions.show(source(new Interpreter(bot, BuiltIns.topics())));
        bot.on(Event.class, set::hear);
    }

    ShownSession source(Interpreter interpreter) {
        var dats = ((LiveBot) bot).files().orElseThrow().dats();
        return new ShownSession(
                dats,
                bot::history,
                guid -> bot.world().object(guid).ifPresentOrElse(bot::select, bot::deselect),
                interpreter,
                interpreter == null
                        ? null
                        : HuntCommands.addTo(interpreter, ConnectOptions.practice(), set::print),
                List::of);
    }

    /** The game actions that are sent from now on, as the datagrams have them. */
    List<GameAction> listenToSent() {
        var sent = new ArrayList<GameAction>();
        var seen = new HashSet<Integer>();
        ((LiveBot) bot)
                .session()
                .add((_, _, _, datagram, length) -> {
                    for (var part : Packet.parse(datagram, 0, length).fragments()) {
                        if (Messages.decodeFromClient(part.bytes(), part.offset(), part.length())
                                        instanceof Decoded.Known<ClientMessage> known
                                && known.message() instanceof ActionMessage(var _, var action)
                                && seen.add(part.sequence())) {
                            sent.add(action);
                        }
                    }
                });
        return sent;
    }

    /** Lets a few seconds of frames pass. */
    void settle() {
        for (int frame = 0; frame < 16; frame++) {
            for (var queue : List.of(background, posted)) {
                while (!queue.isEmpty()) {
                    queue.remove().run();
                }
            }
            world.advance(Duration.ofMillis(250));
        }
    }

    WindowPanel panel(String id) {
        return set.panels().stream()
                .filter(panel -> panel.spec().id().equals(id))
                .findFirst()
                .orElseThrow();
    }

    boolean shows(String id) {
        return panel(id).view(bot.world()) != null;
    }

    ClientObject thing(String name) {
        return bot.world().objects(Filters.namedExactly(name)).stream()
                .min(Comparator.comparing(thing -> bot.world().distanceTo(thing.guid()).orElse(0)))
                .orElseThrow();
    }

    ServerObject truth(ClientObject thing) {
        return world.object(thing.guid()).orElseThrow();
    }

    List<String> words(String id) {
        return words(panel(id).view(bot.world()));
    }

    static List<String> words(View view) {
        return leaves(view, List.of()).map(found -> nameOf(found.view())).toList();
    }

    SlotContent tile(String id, String name) {
        return ((View.Slot) find(id, name).view()).tile();
    }

    View.Button button(String id, String label) {
        return (View.Button) find(id, label).view();
    }

    void press(String id, String label) {
        assertThat(button(id, label).isEnabled()).as(label + " is enabled").isTrue();
        button(id, label).press().run();
        settle();
    }

    void click(String id, String name) {
        find(id, name).part(MouseActions::click).run();
        settle();
    }

    void doubleClick(String id, String name) {
        find(id, name).part(MouseActions::use).run();
        settle();
    }

    List<String> tip(String id, String name) {
        var tip = find(id, name).part(MouseActions::tip);
        tip.opening().run();
        settle();
        return words(tip.content().apply(bot.world()));
    }

    Draggable draggable(String id, String name) {
        return find(id, name).part(MouseActions::draggable);
    }

    Consumer<Draggable> taker(String id, String name) {
        return find(id, name).part(MouseActions::drop);
    }

    void drag(String from, String name, String to, String target) {
        taker(to, target).accept(draggable(from, name));
        settle();
    }

    void dragToScene(String from, String name, ClientObject under) {
        set.moves().intoScene(draggable(from, name), bot.world(), under);
        settle();
    }

    Draft draft(String id, String hint) {
        return ((View.Field) find(id, hint).view()).draft();
    }

    void enter(String id, String hint, String text) {
        draft(id, hint).typed(text);
        ((View.Field) find(id, hint).view()).enter().run();
        settle();
    }

    void hotkey(String id) {
        set.panels().stream()
                .flatMap(panel -> panel.hotkeys().stream())
                .filter(key -> key.id().equals(id))
                .findFirst()
                .orElseThrow()
                .press()
                .accept(bot.world());
        settle();
    }

    @Override
    public void close() {
        world.close();
    }

    private Found find(String id, String name) {
        return leaves(panel(id).view(bot.world()), List.of())
                .filter(found -> nameOf(found.view()).equals(name))
                .findFirst()
                .orElseThrow(() -> new AssertionError("no " + name + " among " + words(id)));
    }

    private static Stream<Found> leaves(View view, List<MouseActions> around) {
        return switch (view) {
            case null -> Stream.empty();
            case View.Sized sized -> leaves(sized.view(), around);
            case View.Transcript transcript ->
                    transcript.lines().stream()
                            .map(line ->
                                    new Found(
                                            Views.text(line.text()),
                                            List.of(
                                                    MouseActions.NONE.onClick(() ->
                                                            transcript
                                                                    .nameClicked()
                                                                    .accept(line.name())))));
            case View.Scroll scroll -> leaves(scroll.content(), around);
            case View.LongList list ->
                    IntStream.range(0, list.count())
                            .mapToObj(list.row())
                            .flatMap(row -> leaves(row, around));
            case View.Handled handled ->
                    leaves(
                            handled.view(),
                            Stream.concat(Stream.of(handled.mouse()), around.stream()).toList());
            case View.Box box -> box.children().stream().flatMap(child -> leaves(child, around));
            default -> Stream.of(new Found(view, around));
        };
    }

    private static String nameOf(View view) {
        return switch (view) {
            case View.Text text -> text.text();
            case View.Button button -> button.label();
            case View.Bar bar -> bar.label() + " " + bar.value();
            case View.Slot slot ->
                    slot.tile() == null
                            ? "[" + slot.caption() + slot.key() + "]"
                            : slot.tile().name();
            case View.Field field -> field.hint();
            default -> view.getClass().getSimpleName();
        };
    }
}
