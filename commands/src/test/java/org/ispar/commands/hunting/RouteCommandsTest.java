package org.ispar.commands.hunting;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RouteCommandsTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "/ls",
                "@lifestone",
                "/say Hello",
                "/f Ready",
                "/house recall",
                "/goto 42.1N 33.6E",
                "/fillcomps",
                "/yes"
            })
    void aRouteMayRun(String line) {
        assertThat(RouteCommands.forChecking().knows(line)).isTrue();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "hello",
                "ls",
                "/drop sword",
                "/sell sword",
                "/salvage sword",
                "/give sword to Bob",
                "/kill Bob",
                "@delete",
                "/nonsense",
                "/use Mana Stone on Sword",
                "/use Mana Stone\u00A0on\u00A0Sword",
                "/use-shortcut 1",
                "/fillcomps clear",
                "/fillcomps\u00A0clear",
                "/fellowship disband",
                "/house abandon now",
                "/die now",
                "/loadfile a.txt"
            })
    void aRouteMayNotRun(String line) {
        assertThat(RouteCommands.forChecking().knows(line)).isFalse();
    }
}
