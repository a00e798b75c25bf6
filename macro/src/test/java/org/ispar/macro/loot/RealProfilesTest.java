package org.ispar.macro.loot;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.ispar.capture.Replay;
import org.ispar.client.GameTables;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.fixtures.TestData;
import org.ispar.world.WorldSnapshot;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/**
 * Players' profiles, against another reader's counts and the verdicts of VTank's own loot engine.
 */
class RealProfilesTest {
    @Test
    void everyProfileReadsToItsCounts() throws IOException {
        var files =
                TestData.json(TestData.vtank("expected.json")).get("files").properties().stream()
                        .filter(file -> file.getKey().endsWith(".utl"))
                        .toList();
        assertThat(files).hasSize(100);
        for (var file : files) {
            var profile = LootProfile.read(TestData.vtank(file.getKey()));
            var rules = profile.rules();
            var expected = file.getValue();
            assertThat(
                            List.of(
                                    rules.size(),
                                    (int) rules.stream().filter(rule -> !rule.isEnabled()).count(),
                                    rules.stream().mapToInt(LootRule::count).sum(),
                                    counts(rules.stream().map(rule -> rule.actionNumber)),
                                    counts(
                                            rules.stream()
                                                    .flatMap(rule -> rule.requirements.stream())
                                                    .map(Requirement::type)),
                                    rules.isEmpty() ? "" : rules.getFirst().name(),
                                    rules.isEmpty() ? "" : rules.getLast().name()))
                    .as(file.getKey())
                    .containsExactly(
                            expected.get("rules").asInt(),
                            expected.get("disabledRules").asInt(),
                            expected.get("keepUpToSum").asInt(),
                            counts(expected.get("rulesByAction")),
                            counts(expected.get("requirementsByType")),
                            expected.get("firstRule").asString(""),
                            expected.get("lastRule").asString(""));
            var block = expected.path("salvageCombine");
            if (block.isObject()) {
                assertThat(profile.salvage().ranges)
                        .as(file.getKey())
                        .hasSize(block.get("materials").asInt());
                assertThat(profile.salvage().values)
                        .as(file.getKey())
                        .hasSize(block.path("valueModes").asInt(0));
            } else {
                assertThat(profile.salvage()).isSameAs(SalvagePolicy.USUAL);
            }
        }
    }

    @Test
    void everyVerdictIsTheOriginalEnginesInActionRuleAndTheNeedToAppraise() throws IOException {
        var dats = TestData.vtank("dats");
        var tables = GameTables.open(dats);
        WorldSnapshot world;
        try (var replay = Replay.builder(TestData.vtank("loot-a.pcapng")).dats(dats).open()) {
            replay.playToEnd();
            world = replay.sessions().getFirst().world();
        }
        var profiles = new HashMap<String, LootProfile>();
        var wrong = new ArrayList<String>();
        int judged = 0;
        try (var rows =
                new BufferedReader(
                        new InputStreamReader(
                                new GZIPInputStream(
                                        Files.newInputStream(TestData.vtank("verdicts.tsv.gz"))),
                                StandardCharsets.UTF_8))) {
            var columns = List.of(rows.readLine().split("\t"));
            for (var line = rows.readLine(); line != null; line = rows.readLine()) {
                var cells = line.split("\t", -1);
                Function<String, String> row = name -> cells[columns.indexOf(name)];
                if (!profiles.containsKey(row.apply("profile"))) {
                    profiles.put(
                            row.apply("profile"),
                            LootProfile.read(TestData.vtank("utl/" + row.apply("profile"))));
                }
                var profile = profiles.get(row.apply("profile"));
                var thing = world.object(ObjectGuid.parse(row.apply("guid"))).orElseThrow();
                var verdict = profile.judge(world, tables, thing);
                var ours =
                        List.of(
                                verdict.action().name().toLowerCase(Locale.ROOT).replace('_', '-'),
                                "" + verdict.rule().map(LootRule::count).orElse(0),
                                "" + verdict.rule().map(LootRule::index).orElse(-1));
                var needs = profile.needsAppraisal(world, tables, thing) ? "yes" : "no";
                boolean isJudged = !row.apply("action").equals("not-judged");
                judged += isJudged ? 1 : 0;
                if ((isJudged
                                && !ours.equals(
                                        Stream.of("action", "count", "rule_index")
                                                .map(row)
                                                .toList()))
                        || !List.of("?", needs).contains(row.apply("needs_appraisal"))) {
                    wrong.add(line + " but " + ours + " " + needs);
                }
            }
        }
        assertThat(wrong.stream().limit(12)).as("%d of %d", wrong.size(), judged).isEmpty();
        assertThat(judged).isGreaterThan(50_000);
    }

    private static Map<String, Long> counts(Stream<Integer> numbers) {
        return numbers.collect(Collectors.groupingBy(String::valueOf, Collectors.counting()));
    }

    private static Map<String, Long> counts(JsonNode table) {
        return table.properties().stream()
                .collect(Collectors.toMap(Map.Entry::getKey, entry -> entry.getValue().asLong()));
    }
}
