package org.ispar.cli.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.spi.ToolProvider;
import org.ispar.cli.Invocation;
import org.ispar.commands.plugin.Plugin;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PluginTest {
    private static final String COUNTER =
            """
            class Counter implements Plugin {
                public void start(PluginContext context) {
                    context.command("count", "Counts.", _ -> {
                        int count = context.settings().get("count").map(Integer::parseInt).orElse(0) + 1;
                        context.settings().put("count", "" + count);
                        return "counted " + count;
                    });
                    context.bot().on(ChatHeard.class, chat -> context.print("heard " + chat.text()));
                }
            }
            """;

    /** One home for all, which saves building the practice DATs for each. */
    @TempDir static Path home;

    private Path plugins;

    @BeforeEach
    void emptyTheFolder() throws IOException {
        plugins = Files.createDirectories(home.resolve("plugins"));
        try (var files = Files.list(plugins)) {
            for (var file : files.toList()) {
                Files.delete(file);
            }
        }
    }

    @Test
    void aSourcePluginAddsACommandAndKeepsSettingsForEachCharacter() throws IOException {
        Files.writeString(plugins.resolve("Counter.java"), COUNTER);

        assertThat(run("count\nhelp\n", "console").out())
                .contains("counted 1", "From the plugin Counter");
        assertThat(run("count\n", "console").out()).contains("counted 2");
        assertThat(run("count\n", "console", "--account", "other").out()).contains("counted 1");
    }

    @Test
    void theSamePluginRunsHeadless() throws IOException {
        Files.writeString(plugins.resolve("Counter.java"), COUNTER);
        var bot =
                Files.writeString(
                        home.resolve("Bot.java"),
                        "void main() { Ispar.connect().say(\"hello\").await(); }");

        assertThat(run("", "run", bot).err()).contains("[Counter] heard hello");
    }

    @Test
    void aJarNamesItsPluginAsAService() throws IOException {
        var classes = Files.createDirectories(home.resolve("classes/META-INF/services"));
        Files.writeString(classes.resolve(Plugin.class.getName()), "Greeter");
        var source =
                Files.writeString(
                        home.resolve("Greeter.java"),
                        """
                        import org.ispar.commands.plugin.*;
                        public class Greeter implements Plugin {
                            public void start(PluginContext context) { context.command("greet NAME", "Greets.", words -> "Hail, " + words); }
                        }
                        """);
        tool("javac", "-proc:none", "-d", home.resolve("classes").toString(), source.toString());
        tool(
                "jar",
                "-cf",
                plugins.resolve("greeter.jar").toString(),
                "-C",
                home.resolve("classes").toString(),
                ".");

        assertThat(run("greet \"Old Tom\"\n", "console").out()).contains("Hail, [Old Tom]");
    }

    @Test
    void pluginsThatDoNotCompileOrThrowOrBlockHarmNobody() throws IOException {
        Files.writeString(plugins.resolve("Counter.java"), COUNTER);
        Files.writeString(plugins.resolve("Broken.java"), "class Broken {");
        Files.writeString(plugins.resolve("junk.jar"), "not a jar");
        Files.writeString(
                plugins.resolve("Unruly.java"),
                """
                class Thrower implements Plugin {
                    public void start(PluginContext context) { context.command("quit", "Taken.", _ -> ""); }
                }
                class Blocker implements Plugin {
                    public void start(PluginContext context) {
                        context.command("boom", "Fails.", _ -> { throw new Error("boom"); });
                        context.bot().on(ChatHeard.class, _ -> new CountDownLatch(1).await());
                    }
                }
                """);

        var run = run("boom\nsay still here\ncount\n", "console", "--account", "unruly");

        assertThat(run.err())
                .contains(
                        "Broken.java does not compile",
                        "junk.jar can't be loaded",
                        "Thrower failed to start",
                        "Blocker failed: java.lang.Error: boom");
        assertThat(run.out()).contains("You say, \"still here\"", "counted 1");
    }

    private static void tool(String name, String... arguments) {
        assertThat(
                        ToolProvider.findFirst(name)
                                .orElseThrow()
                                .run(System.out, System.err, arguments))
                .isZero();
    }

    private Invocation run(String input, Object... arguments) {
        return Invocation.piping(
                input.getBytes(StandardCharsets.UTF_8),
                Map.of("ISPAR_HOME", home.toString()),
                arguments);
    }
}
