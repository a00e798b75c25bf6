package org.ispar.window.panels;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.ispar.core.terms.CharacterOption;
import org.ispar.window.panels.chat.ChatBoxCommands;
import org.ispar.window.panels.chat.ChatLog;
import org.ispar.window.panels.view.Paragraph;
import org.ispar.world.events.ChatHeard;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ChatTest {
    private static final String PROMPT = "Press Enter to talk, or type /help";

    @TempDir Path folder;
    private Path logs;
    private PanelDriver at;

    @BeforeEach
    void start() {
        logs = folder.resolve("logs");
        at = new PanelDriver(folder);
        at.actions
                .source()
                .orElseThrow()
                .interpreter()
                .add(new ChatBoxCommands(at.set.chat(), logs, at.background::add).topic());
    }

    @AfterEach
    void stop() {
        at.close();
    }

    @Test
    void plainTextGoesToTheChosenChannelAndIsNotSaidAloud() {
        var bystander = at.world.connect();
        var heard = new ConcurrentLinkedQueue<String>();
        bystander.on(ChatHeard.class, chat -> heard.add(chat.text()));
        type("/fellowship create Friends");

        at.press("chat", "Say");
        at.press("chat", "Fellowship");
        type("between us");
        at.press("chat", "Fellowship");
        at.press("chat", "Say");
        type("for all");

        assertThat(heard).contains("for all").doesNotContain("between us");
        assertThat(at.words("chat")).anyMatch(line -> line.matches("\\[Fellowship].*between us.*"));
    }

    @Test
    void aCommandAfterAPoseIsNotSaidAloud() {
        var heard = new ConcurrentLinkedQueue<String>();
        at.world.connect().on(ChatHeard.class, chat -> heard.add(chat.text()));

        type("*wave* /tell Bob, secret");
        type("*wave*/passwd secret other");
        type("hello");

        assertThat(heard).contains("hello").noneMatch(text -> text.contains("secret"));
        assertThat(at.complaints)
                .hasSize(2)
                .allMatch(text -> text.startsWith("That begins as a command"));
    }

    @Test
    void aClickOnAPlayersNameStartsATellInPlaceOfWhatWasTyped() {
        var friend = at.world.connect();
        var name = friend.self().name();
        friend.say("hail").await();
        type("hail yourself");
        at.draft("chat", PROMPT).typed("im");

        at.click("chat", name + " says, \"hail\"");

        assertThat(at.draft("chat", PROMPT).text()).isEqualTo("/t " + name + ", ");
        assertThat(at.set.chat().of(ChatLog.Tab.CHAT))
                .extracting(Paragraph::name)
                .containsExactly(name, "");
    }

    @Test
    void timesAreTheCharactersOwnOption() {
        boolean before = at.bot.world().player().option(CharacterOption.DISPLAY_TIMESTAMPS);
        type("hello");

        at.press("chat", "Times");

        assertThat(at.bot.world().player().option(CharacterOption.DISPLAY_TIMESTAMPS))
                .isNotEqualTo(before);
        assertThat(at.set.chat().of(ChatLog.Tab.ALL).getLast().time())
                .matches("\\d\\d:\\d\\d:\\d\\d");
    }

    @Test
    void onlyWhatIsSaidWhileTheLogIsOnIsWritten() throws IOException {
        type("before");
        assertThat(logs).doesNotExist();

        type("/log");
        type("during");
        type("/log");
        type("after");

        assertThat(Files.readString(logs.resolve(at.bot.self().name() + ".txt")))
                .containsPattern("\\d{4}-\\d\\d-\\d\\d \\d\\d:\\d\\d:\\d\\d You say, \"during\"")
                .doesNotContain("before", "after");
    }

    @Test
    void theLogIsPrivateAndHasNoPasswordAndNoEscapeSequence() throws IOException {
        var friend = at.world.connect();
        type("/log evening");

        type("@passwd open-sesame shut-sesame");
        type("/passwd open-sesame shut-sesame");
        type("oops @passwd open-sesame shut-sesame");
        type("/t " + friend.self().name() + ", @passwd open-sesame shut-sesame");
        at.set.chat().complain("red \u001b[31m");
        at.settle();

        var file = logs.resolve("evening.txt");
        assertThat(Files.readString(file))
                .contains("oops", "red")
                .doesNotContain("sesame", "\u001b");
        if (file.getFileSystem().supportedFileAttributeViews().contains("posix")) {
            assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                    .isEqualTo("rw-------");
        }
    }

    @Test
    void aLogIsAddedToAndIsNeverAFileOfAnotherKind() throws IOException {
        var old = Files.writeString(folder.resolve("old.log"), "yesterday\n");
        var script = Files.writeString(folder.resolve("start.sh"), "true\n");

        type("/log " + old);
        type("today");
        type("/log " + script);
        type("tonight");

        assertThat(old)
                .content()
                .startsWith("yesterday\n")
                .contains("today")
                .doesNotContain("tonight");
        assertThat(script).hasContent("true\n");
        assertThat(folder.resolve("start.sh.txt")).content().contains("tonight");
    }

    @Test
    void aLogThatCantBeWrittenSaysWhyAtOnceOrWhenItFails() throws IOException {
        type("/log nowhere/chat");
        assertThat(at.words("chat"))
                .anyMatch(line -> line.contains("Name a file in a folder that exists"));

        type("/log chat");
        Files.delete(logs.resolve("chat.txt"));
        Files.delete(logs);
        type("one");
        type("two");
        assertThat(at.words("chat"))
                .filteredOn(line -> line.startsWith("Chat is no longer logged"))
                .hasSize(1);
    }

    @Test
    void clearEmptiesEveryTab() {
        type("hello");

        type("/clear");

        for (var tab : ChatLog.Tab.values()) {
            assertThat(at.set.chat().of(tab)).isEmpty();
        }
    }

    private void type(String line) {
        at.enter("chat", PROMPT, line);
        at.settle();
    }
}
