package org.ispar.client.character;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.ispar.client.NewCharacter;
import org.ispar.client.Profession;
import org.ispar.client.action.Checks;
import org.ispar.client.action.Failures;
import org.ispar.client.gamefiles.GameFiles;
import org.ispar.core.identity.WeenieClassId;
import org.ispar.core.terms.Gender;
import org.ispar.core.terms.Heritage;
import org.ispar.core.terms.Skill;
import org.ispar.core.terms.Training;
import org.ispar.dat.Dats;
import org.ispar.dat.record.creation.CharGen;
import org.ispar.dat.record.creation.HeritageGroup;
import org.ispar.dat.record.table.SkillTable;
import org.ispar.protocol.message.login.CreateCharacter;
import org.ispar.protocol.message.login.CreateCharacterBuilder;
import org.ispar.protocol.message.login.Looks;

/**
 * Turns a wish for a character into a request. ACE drops the request in silence if an index is out
 * of its table's range, so each is 0, which every table has; and it ends the connection unless
 * there are 55 skills.
 */
public final class Creation {
    private static final int VERSION = 1;
    private static final int SKILLS = 55;
    private static final int NO_HEADGEAR = -1;
    private static final int BLUE = 2;
    private static final int BROWN = 4;
    private static final double MID_SHADE = 0.5;

    /** Retail's first template is the one whose points are spent by hand. */
    private static final int CUSTOM_TEMPLATE = 0;

    private static final WeenieClassId HUMAN = new WeenieClassId(1);
    private static final Looks LOOKS =
            new Looks(
                    0,
                    0,
                    0,
                    0,
                    0,
                    0,
                    NO_HEADGEAR,
                    0,
                    0,
                    BLUE,
                    0,
                    BROWN,
                    0,
                    BROWN,
                    MID_SHADE,
                    MID_SHADE,
                    MID_SHADE,
                    MID_SHADE,
                    MID_SHADE,
                    MID_SHADE);

    /**
     * ACE leaves it to clients to keep out a name that others could not type, or that passes for
     * the staff's.
     */
    private static final Pattern NAME = Pattern.compile("[A-Za-z][A-Za-z0-9 '-]{0,31}");

    private Creation() {}

    /** Throws if the character can't be made. */
    public static CreateCharacter request(
            String account, NewCharacter wish, Optional<GameFiles> files) {
        Checks.require(
                NAME.matcher(wish.name()).matches(),
                "A name starts with a letter, and has at most 32 letters from A to Z, digits, spaces, hyphens and apostrophes.");
        Checks.require(
                wish.gender().equals(Gender.MALE) || wish.gender().equals(Gender.FEMALE),
                "A character is male or female.");
        int heritage = wish.heritage().value();
        Checks.require(
                heritage >= Heritage.ALUVIAN.value() && heritage <= Heritage.UNDEAD.value(),
                "A character of the heritage " + wish.heritage() + " can't have a profession.");
        var dats = files.map(GameFiles::dats);
        var people =
                dats.map(found -> Dats.unlessDamaged(() -> found.find(CharGen.class, CharGen.ID)))
                        .map(table -> peopleOf(wish, table));
        var prices =
                dats.map(found ->
                        Dats.unlessDamaged(() -> found.find(SkillTable.class, SkillTable.ID)));
        var build = Build.of(wish.profession());
        var skills =
                people.isPresent() && prices.isPresent()
                        ? affordable(wanted(build), people.get(), prices.get())
                        : wanted(build);
        return new CreateCharacter(
                account,
                VERSION,
                wish.heritage(),
                wish.gender(),
                LOOKS,
                CUSTOM_TEMPLATE,
                build.strength(),
                build.endurance(),
                build.coordination(),
                build.quickness(),
                build.focus(),
                build.self(),
                0,
                HUMAN,
                byNumber(skills),
                wish.name(),
                people.flatMap(group -> group.primaryStartAreas().stream().findFirst()).orElse(0),
                false,
                false,
                // The sum of the choices; ACE doesn't read it.
                heritage + wish.gender().value() + NO_HEADGEAR + build.attributePoints());
    }

    /**
     * The same character with only the skills that it can't do without, for a server whose rules
     * are unknown and not retail's.
     */
    public static CreateCharacter plainer(CreateCharacter request, Profession profession) {
        var build = Build.of(profession);
        var skills =
                Stream.concat(
                                Stream.of(Skill.RUN, Skill.JUMP, build.trained().getFirst()),
                                build.specialized().stream())
                        .collect(Collectors.toMap(skill -> skill, _ -> Training.TRAINED));
        return new CreateCharacterBuilder(request).skills(byNumber(skills)).build();
    }

    private static HeritageGroup peopleOf(NewCharacter wish, CharGen table) {
        var people = table.heritages().find(wish.heritage());
        if (people == null || people.genders().find(wish.gender()) == null) {
            throw Failures.impossible(
                    "This game's DAT files have no " + wish.gender() + " " + wish.heritage() + ".");
        }
        return people;
    }

    private static Map<Skill, Training> wanted(Build build) {
        var skills = new LinkedHashMap<Skill, Training>();
        Build.BIRTHRIGHT.forEach(skill -> skills.put(skill, Training.TRAINED));
        build.specialized().forEach(skill -> skills.put(skill, Training.SPECIALIZED));
        build.trained().forEach(skill -> skills.put(skill, Training.TRAINED));
        return skills;
    }

    /** A server's own table may lack a skill, or ask more for it. */
    private static Map<Skill, Training> affordable(
            Map<Skill, Training> wanted, HeritageGroup people, SkillTable prices) {
        var skills = new LinkedHashMap<Skill, Training>();
        prices.skills().entries().forEach(row -> skills.put(row.getKey(), Training.UNTRAINED));
        int credits = people.skillCredits();
        for (var wish : wanted.entrySet()) {
            var row = prices.skills().find(wish.getKey());
            int price =
                    row == null
                            ? Integer.MAX_VALUE
                            : price(wish.getKey(), wish.getValue(), people, row);
            if (price <= credits) {
                credits -= price;
                skills.put(wish.getKey(), wish.getValue());
            }
        }
        return skills;
    }

    private static int price(
            Skill skill, Training training, HeritageGroup people, SkillTable.Row row) {
        boolean specialized = training.equals(Training.SPECIALIZED);
        return people.skillCosts().stream()
                .filter(own -> own.skill().equals(skill))
                .map(own -> own.trainedCost() + (specialized ? own.specializedCost() : 0))
                .findFirst()
                .orElse(specialized ? row.specializedCost() : row.trainedCost());
    }

    private static List<Training> byNumber(Map<Skill, Training> skills) {
        var list = new ArrayList<>(Collections.nCopies(SKILLS, Training.INACTIVE));
        skills.forEach((skill, training) -> {
            if (skill.value() > 0 && skill.value() < SKILLS) {
                list.set(skill.value(), training);
            }
        });
        return list;
    }
}
