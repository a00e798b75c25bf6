package org.ispar.commands.line;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CommandTableTest {
    private final CommandTable table = new CommandTable();

    @BeforeEach
    void addCommands() {
        Command.Handler none = (_, _) -> Reply.saying("");
        table.add(
                new Topic(
                        "Built in",
                        new Command("@ COMMAND", "", none),
                        new Command("where", "", none).also("loc"),
                        new Command("emote TEXT", "", none),
                        new Command("trade [open NAME]", "", none),
                        new Command("ct TEXT", "", none).also("@trade").retail(),
                        new Command("lifestone", "", none).also("ls").retail(),
                        new Command("house", "", none).also("hou").retail(),
                        Command.part("house guest add NAME", "", none).retail(),
                        Command.part("house recall", "", none).also("hr").retail(),
                        Command.part("permit add NAME", "", none).retail()));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            textBlock =
                    """
                    LS                      | lifestone       |
                    /ls                     | lifestone       |
                    @ls                     | lifestone       |
                    \u200B/ ls              | lifestone       |
                    /loc                    | where           |
                    @loc                    | @               | loc
                    /@loc                   | @               | loc
                    /acehelp me             | @               | acehelp me
                    /trade open Bob         | trade           | open Bob
                    @trade wts a bow        | ct              | wts a bow
                    /hou  Guest add Bob Lee | house guest add | Bob Lee
                    :waves to Bob           | emote           | waves to Bob
                    @hr                     | house recall    |
                    house guests | house           | guests
                    """)
    void aLineCallsTheCommandThatItsMarkAllows(String line, String name, String words) {
        var call = table.parse(line);

        assertThat(call.command().name()).isEqualTo(name);
        assertThat(String.join(" ", call.words().list())).isEqualTo(words == null ? "" : words);
    }

    @ParameterizedTest
    @CsvSource({
        "acehelp, There is no command 'acehelp'",
        "/permit, permit add NAME",
        "@permit Bob, permit add NAME",
        "/, Type help"
    })
    void whatIsNoWholeCommandGoesNowhere(String line, String error) {
        assertThatThrownBy(() -> table.parse(line)).hasMessageContaining(error);
    }

    @Test
    void aPluginMayTakeOneOfRetailsNamesWhichTheAtSignStillReaches() {
        table.add(new Topic("A plugin", new Command("house", "mine", (_, _) -> Reply.saying(""))));

        assertThat(table.parse("house recall").command().summary()).isEqualTo("mine");
        assertThat(table.parse("@house").command().isRetail()).isTrue();
    }
}
