package org.ispar.system.recorded;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.HexFormat;
import java.util.List;
import org.ispar.fixtures.RecordedSession;
import org.ispar.protocol.message.Decoded;
import org.ispar.protocol.message.Messages;
import org.ispar.protocol.message.login.CreateCharacter;
import org.junit.jupiter.api.Test;

class RecordedCreationTest {
    private static final String TAKEN = "create a character whose name is taken";
    private static final String DOOMED = "create a character to delete";
    private static final String KEPT = "create a character";

    private final RecordedAce ace = RecordedAce.loggedIn("create");

    @Test
    void charactersAreRefusedCreatedAndDeleted() {
        var bot = ace.bot();
        var doomed = recorded(DOOMED).name();

        ace.skipTo(TAKEN);
        assertThatThrownBy(bot.createCharacter(recorded(TAKEN).name())::await)
                .hasMessage("The name Brenna is taken.");
        ace.skipTo(DOOMED);
        bot.createCharacter(doomed).await();
        ace.does("delete the character in slot 0 (0x50000003)", () -> bot.deleteCharacter(doomed));
        ace.skipTo(KEPT);
        bot.createCharacter("Aldric").await();

        assertThat(bot.characters()).containsExactly("Aldric");
        assertThat(bot.deletedCharacters()).containsExactly(doomed);
    }

    @Test
    void theRequestDiffersFromTheAcceptedOneOnlyInWhatAPlayerChooses() {
        ace.skipTo(KEPT);
        ace.bot().createCharacter("Aldric").await();
        var sent = decode(ace.lastSent());
        var accepted = recorded(KEPT);

        assertThat(sent)
                .usingRecursiveComparison()
                .ignoringFields(
                        "strength",
                        "endurance",
                        "coordination",
                        "quickness",
                        "focus",
                        "self",
                        "skills",
                        "checksum")
                .ignoringFieldsMatchingRegexes("looks\\.(shirt|trousers|footwear)Color")
                .isEqualTo(accepted);
        assertThat(sent.skills()).hasSameSizeAs(accepted.skills());
        assertThat(points(sent)).isEqualTo(points(accepted));
    }

    private static int points(CreateCharacter request) {
        return List.of(
                        request.strength(),
                        request.endurance(),
                        request.coordination(),
                        request.quickness(),
                        request.focus(),
                        request.self())
                .stream()
                .mapToInt(Integer::intValue)
                .sum();
    }

    private static CreateCharacter recorded(String name) {
        var step =
                new RecordedSession("create")
                        .truth()
                        .get("steps")
                        .valueStream()
                        .filter(each -> each.get("step").asString().equals(name))
                        .findFirst()
                        .orElseThrow();
        return decode(HexFormat.of().parseHex(step.get("sent").get(0).asString()));
    }

    private static CreateCharacter decode(byte[] bytes) {
        return (CreateCharacter) ((Decoded.Known<?>) Messages.decodeFromClient(bytes)).message();
    }
}
