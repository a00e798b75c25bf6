package org.ispar.client.creation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ispar.client.NewCharacter;
import org.ispar.client.Profession;
import org.ispar.client.character.Costs;
import org.ispar.core.terms.Skill;
import org.ispar.core.terms.Training;
import org.ispar.fixtures.RecordedSession;
import org.ispar.protocol.message.Decoded;
import org.ispar.protocol.message.Messages;
import org.ispar.protocol.message.login.CreateCharacter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class CreationTest {
    private static final int RETAIL_POINTS = 330;
    private static final int RETAIL_CREDITS = 52;

    @ParameterizedTest
    @EnumSource
    void withoutDatsAProfessionKeepsToRetailsRules(Profession profession) {
        var request =
                Creation.of(
                                "account",
                                NewCharacter.named("Mira").with(profession),
                                Optional.empty())
                        .request();
        var attributes =
                Stream.of(
                                request.strength(),
                                request.endurance(),
                                request.coordination(),
                                request.quickness(),
                                request.focus(),
                                request.self())
                        .toList();
        var costs = new Costs(Optional.empty());

        int credits = 0;
        for (int number = 0; number < request.skills().size(); number++) {
            var training = request.skills().get(number);
            if (!training.equals(Training.INACTIVE)) {
                var skill = Skill.of(number);
                int price = costs.training(skill).orElseThrow();
                // Specializing costs as much again, but for war magic.
                int more = skill.equals(Skill.WAR_MAGIC) ? 12 : price;
                credits += price + (training.equals(Training.SPECIALIZED) ? more : 0);
            }
        }

        assertThat(attributes).allMatch(points -> points >= 10 && points <= 100);
        assertThat(attributes.stream().mapToInt(Integer::intValue).sum()).isEqualTo(RETAIL_POINTS);
        assertThat(credits).isLessThanOrEqualTo(RETAIL_CREDITS);
        assertThat(request.skills()).hasSize(55);
    }

    @Test
    void thePlainerSoldierHasOnlySkillsThatTheRecordedServerTook() {
        var step =
                new RecordedSession("create")
                        .truth()
                        .get("steps")
                        .valueStream()
                        .filter(each -> each.get("step").asString().equals("create a character"))
                        .findFirst()
                        .orElseThrow();
        var decoded =
                (Decoded.Known<?>)
                        Messages.decodeFromClient(
                                HexFormat.of().parseHex(step.get("sent").get(0).asString()));
        var soldier = Creation.of("account", NewCharacter.named("Mira"), Optional.empty());

        assertThat(trained(soldier.plainer().orElseThrow()))
                .contains(Skill.HEAVY_WEAPONS)
                .isSubsetOf(trained((CreateCharacter) decoded.message()));
    }

    private static List<Skill> trained(CreateCharacter request) {
        return IntStream.range(0, request.skills().size())
                .filter(number -> !request.skills().get(number).equals(Training.INACTIVE))
                .mapToObj(Skill::of)
                .toList();
    }
}
