package org.ispar.commands.news;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import org.ispar.client.Disconnected;
import org.ispar.commands.builtin.BuiltIns;
import org.ispar.commands.json.JsonLines;
import org.ispar.commands.line.Interpreter;
import org.ispar.fixtures.TestData;
import org.ispar.testkit.PracticeWorld;
import org.ispar.world.Event;
import org.ispar.world.events.ChatHeard;
import org.junit.jupiter.api.Test;

class EveryEventTest {
    @Test
    void everyKindOfEventInTheApiHasOneName() throws Exception {
        var kinds = new ArrayList<Class<?>>(eventsIn("world", ChatHeard.class));
        kinds.addAll(eventsIn("client", Disconnected.class));
        var leaves =
                kinds.stream()
                        .filter(kind -> kinds.stream().filter(kind::isAssignableFrom).count() == 1)
                        .toList();

        assertThat(new ArrayList<Class<?>>(News.kindsByName().values()))
                .containsExactlyInAnyOrderElementsOf(leaves);
    }

    @Test
    void everyNameIsDocumented() {
        assertThat(TestData.projectRoot().resolve("docs/events.md"))
                .content(UTF_8)
                .contains(
                        News.kindsByName().keySet().stream()
                                .map(name -> "`" + name + "`")
                                .toList());
    }

    @Test
    void everyEventOfATourIsWrittenAsJson() throws IOException {
        var events = new ArrayList<Event>();
        try (var world = PracticeWorld.start()) {
            var bot = world.connect();
            bot.on(Event.class, events::add);
            var console = new Interpreter(bot, BuiltIns.topics());
            Files.readAllLines(TestData.projectRoot().resolve("examples/route.txt")).stream()
                    .filter(line -> !Interpreter.isSilent(line))
                    .forEach(console::run);
        }

        var written =
                events.stream()
                        .map(event ->
                                TestData.json(
                                        JsonLines.text(json -> {
                                            News.ofAny(event)
                                                    .orElseThrow()
                                                    .writeProperties(json.writeStartObject());
                                            json.writeEndObject();
                                        })))
                        .toList();

        assertThat(written.stream().map(event -> event.get("event").asString()))
                .contains(
                        "objectRemoved",
                        "entityChanged",
                        "enchantmentAdded",
                        "vitalChanged",
                        "shopChanged",
                        "leftWorld",
                        "message");
        assertThat(written)
                .anyMatch(event ->
                        event.path("event").asString().equals("objectMoved")
                                && event.at("/object/name").asString().equals("Rat Pelt")
                                && event.has("from"));
    }

    /** Those of the package of one of them. */
    private static List<Class<?>> eventsIn(String module, Class<?> one) throws Exception {
        var kinds = new ArrayList<Class<?>>();
        var folder =
                TestData.projectRoot()
                        .resolve(
                                module
                                        + "/src/main/java/"
                                        + one.getPackageName().replace('.', '/'));
        try (var files = Files.newDirectoryStream(folder, "[A-Z]*.java")) {
            for (var file : files) {
                kinds.add(
                        Class.forName(
                                one.getPackageName()
                                        + "."
                                        + file.getFileName().toString().replace(".java", "")));
            }
        }
        return kinds.stream().filter(Event.class::isAssignableFrom).toList();
    }
}
