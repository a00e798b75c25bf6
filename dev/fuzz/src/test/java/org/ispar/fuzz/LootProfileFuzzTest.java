package org.ispar.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.ispar.client.Bot;
import org.ispar.fixtures.TestData;
import org.ispar.macro.MacroFileException;
import org.ispar.macro.loot.LootAction;
import org.ispar.macro.loot.LootProfile;
import org.ispar.macro.loot.LootRule;
import org.ispar.testkit.PracticeWorld;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.provider.MethodSource;

class LootProfileFuzzTest {
    private static final Allowance ALLOWANCE = new Allowance(4 << 20, 4 << 10);

    @TempDir static Path scratch;
    @AutoClose static PracticeWorld world = PracticeWorld.start();
    static Bot bot = world.connect();

    static Stream<byte[]> seeds() throws IOException {
        var seeds = Stream.<byte[]>builder();
        for (var name : List.of("own-version0.utl", "own-hand-edited.utl")) {
            seeds.add(Files.readAllBytes(TestData.lootProfile(name)));
        }
        return seeds.add(
                        Files.readAllBytes(
                                TestData.projectRoot()
                                        .resolve(
                                                "macro/src/main/resources/org/ispar/macro/loot/practice.utl")))
                .add("UTL\n1\n2147483647\n".getBytes(UTF_8))
                .add("UTL\n1\n1\nA\n\n0;1;1\n2147483647\n(a+)+\n1\n".getBytes(UTF_8))
                .build();
    }

    @MethodSource("seeds")
    @FuzzTest
    void anyFileIsRefusedWithItsCauseOrJudgesThings(byte[] input) throws Throwable {
        var file = Files.write(scratch.resolve("a.utl"), input);
        var read = new ArrayList<LootProfile>();
        ALLOWANCE.check(
                input.length,
                () -> {
                    try {
                        read.add(LootProfile.read(file));
                    } catch (MacroFileException refusal) {
                        assertThat(refusal).hasMessageContaining("a.utl");
                    }
                });
        for (var profile : read) {
            profile.rules().forEach(LootRule::conditions);
            for (var thing : bot.world().equipment()) {
                var verdict = profile.judge(bot, thing);
                assertThat(verdict.action())
                        .isEqualTo(verdict.rule().map(LootRule::action).orElse(LootAction.LEAVE));
                profile.awaitsAppraisal(bot, thing);
            }
        }
    }
}
