package org.ispar.macro.loot;

import java.util.ArrayList;
import java.util.List;
import org.ispar.macro.MacroFileException;
import org.ispar.macro.text.MacroText;
import org.ispar.macro.text.ValueLines;

/** Reads a {@code .utl} file of either version. */
final class UtlReader {
    /** Real profiles have some hundreds. */
    private static final int MAX_RULES = 50_000;

    private static final int MAX_WARNINGS = 100;

    private final ValueLines lines;
    private final List<String> warnings = new ArrayList<>();
    private final RequirementReader requirements;
    private boolean hasLengths;

    private UtlReader(MacroText file) {
        lines = new ValueLines(file);
        requirements = new RequirementReader(lines, this::warn);
    }

    static LootProfile read(MacroText file) throws MacroFileException {
        file.refuseMeta();
        return new UtlReader(file).profile();
    }

    private LootProfile profile() throws MacroFileException {
        int count = header();
        var rules = new ArrayList<LootRule>();
        for (int index = 0; index < count; index++) {
            rules.add(rule(index));
        }
        return new LootProfile(rules, blocks(count), warnings);
    }

    /** Gives the number of rules. Version 0 has no other header. */
    private int header() throws MacroFileException {
        var first = lines.nextFilled().orElseThrow(() -> lines.mistake("the file is empty"));
        hasLengths = first.equals("UTL");
        if (!hasLengths) {
            if (!first.matches("\\d+")) {
                throw lines.wrong(first, "a loot profile's first line", "UTL");
            }
            return lines.asCount(first, "the number of rules", MAX_RULES);
        }
        int version = lines.whole("the version");
        if (version != 1) {
            throw lines.mistake(
                    "this profile is of version " + version + ", and only 0 and 1 are known");
        }
        return lines.count("the number of rules", MAX_RULES);
    }

    private LootRule rule(int index) throws MacroFileException {
        var name = lines.text("the name of rule " + index);
        if (hasLengths) {
            lines.text("a rule's expression");
        }
        var summary = lines.text("a rule's action");
        var fields = summary.strip().split(";", 0);
        if (fields.length < 2) {
            throw lines.wrong(summary, "this line of rule " + index, "priority;action;types");
        }
        lines.asWhole(fields[0], "the priority");
        int action = lines.asWhole(fields[1], "the action");
        var types = new ArrayList<Integer>();
        for (int i = 2; i < fields.length; i++) {
            types.add(lines.asWhole(fields[i], "a requirement's type"));
        }
        int count = action == LootRule.KEEP_UP_TO ? lines.whole("the count to keep") : 0;
        var read = new ArrayList<Requirement>();
        for (int type : types) {
            read.add(requirement(type, index));
        }
        return new LootRule(index, name, action, count, read);
    }

    /** A stated length is needed only to pass over a type that is not known. */
    private Requirement requirement(int type, int rule) throws MacroFileException {
        int length = hasLengths ? lines.whole("a requirement's length") : 0;
        var known = requirements.read(type);
        if (known.isPresent()) {
            return known.get();
        }
        if (!hasLengths) {
            throw lines.mistake("rule " + rule + " has a requirement of the unknown type " + type);
        }
        warn(
                lines.remark(
                        "rule "
                                + rule
                                + " has a requirement of the unknown type "
                                + type
                                + ", so it never matches"));
        lines.skip(length);
        return Requirement.decided(type, "a requirement of the unknown type " + type, _ -> false);
    }

    private SalvagePolicy blocks(int rules) throws MacroFileException {
        var salvage = SalvagePolicy.USUAL;
        for (var name = lines.nextFilled(); name.isPresent(); name = lines.nextFilled()) {
            int length =
                    lines.whole(
                            "the length of a block, after the "
                                    + rules
                                    + " rules that the file announces,");
            if (name.get().equals("SalvageCombine")) {
                salvage = SalvagePolicy.read(lines);
            } else {
                lines.skip(length);
            }
        }
        return salvage;
    }

    private void warn(String warning) {
        if (warnings.size() < MAX_WARNINGS) {
            warnings.add(warning);
        }
    }
}
