package org.ispar.client.creation;

import static org.ispar.client.LookPart.EYES;
import static org.ispar.client.LookPart.FOOTWEAR;
import static org.ispar.client.LookPart.HAIR;
import static org.ispar.client.LookPart.HEADGEAR;
import static org.ispar.client.LookPart.MOUTH;
import static org.ispar.client.LookPart.NOSE;
import static org.ispar.client.LookPart.SHIRT;
import static org.ispar.client.LookPart.SKIN;
import static org.ispar.client.LookPart.TROUSERS;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.ispar.client.ChosenLooks;
import org.ispar.client.LookPart;
import org.ispar.client.NewCharacter;
import org.ispar.client.Profession;
import org.ispar.client.action.Checks;
import org.ispar.core.identity.WeenieClassId;
import org.ispar.core.terms.Heritage;
import org.ispar.core.terms.Skill;
import org.ispar.core.terms.Training;
import org.ispar.dat.Dats;
import org.ispar.protocol.message.login.CreateCharacter;
import org.ispar.protocol.message.login.CreateCharacterBuilder;
import org.ispar.protocol.message.login.Looks;

/**
 * The request for a new character.
 *
 * @param plainer the same with only the skills that its profession can't do without, for a server
 *     whose rules are unknown and not retail's; empty if the rules are known, or skills were chosen
 */
public record Creation(CreateCharacter request, Optional<CreateCharacter> plainer) {
    private static final int VERSION = 1;
    private static final WeenieClassId HUMAN = new WeenieClassId(1);
    private static final Map<Heritage, WeenieClassId> OTHER_CLASSES =
            Map.of(
                    Heritage.OLTHOI,
                    new WeenieClassId(43_480),
                    Heritage.OLTHOI_ACID,
                    new WeenieClassId(43_481));

    /** Reads the DAT files, and throws if the character breaks a rule. */
    public static Creation of(String account, NewCharacter wish, Optional<Dats> dats) {
        var plan = CharacterPlanner.plan(wish, dats);
        Checks.require(plan.problems().isEmpty(), String.join(" ", plan.problems()));
        var request = request(account, wish, plan);
        boolean isGuessed =
                plan.offer().isEmpty()
                        && wish.skills().isEmpty()
                        && (wish.hasProfession() || wish.attributes().isEmpty());
        return new Creation(
                request,
                isGuessed ? Optional.of(plainer(request, wish.profession())) : Optional.empty());
    }

    /** A server may forbid those. */
    public boolean isOlthoi() {
        return OfferedHeritage.isOlthoi(request.heritage());
    }

    private static CreateCharacter request(String account, NewCharacter wish, Plan plan) {
        var looks = looks(plan.looks());
        var values =
                List.copyOf(
                        (plan.attributes().isEmpty() ? Build.BLANK.attributes() : plan.attributes())
                                .values());
        var skills = new HashMap<Skill, Training>();
        plan.offer()
                .ifPresent(offer ->
                        offer.skillTable()
                                .skills()
                                .entries()
                                .forEach(row -> skills.put(row.getKey(), Training.UNTRAINED)));
        skills.putAll(plan.skills());
        // ACE doesn't read this sum of the choices.
        int checksum =
                IntStream.of(
                                        wish.heritage().value(),
                                        wish.gender().value(),
                                        looks.eyes(),
                                        looks.nose(),
                                        looks.mouth(),
                                        looks.hairColor(),
                                        looks.eyeColor(),
                                        looks.hairStyle(),
                                        looks.headgearStyle(),
                                        looks.shirtStyle(),
                                        looks.trousersStyle(),
                                        looks.footwearStyle(),
                                        plan.template())
                                .sum()
                        + values.stream().mapToInt(Integer::intValue).sum();
        return new CreateCharacter(
                account,
                VERSION,
                wish.heritage(),
                wish.gender(),
                looks,
                plan.template(),
                values.get(0),
                values.get(1),
                values.get(2),
                values.get(3),
                values.get(4),
                values.get(5),
                0,
                OTHER_CLASSES.getOrDefault(wish.heritage(), HUMAN),
                byNumber(skills),
                wish.name(),
                plan.startArea().orElse(0),
                false,
                false,
                checksum);
    }

    /** The wire counts from 0, but has a garment's colour as its palette template. */
    private static Looks looks(ChosenLooks looks) {
        ToIntFunction<LookPart> style =
                part -> looks.style(part).orElse(LookRules.usualStyle(part)) - 1;
        ToIntFunction<LookPart> color =
                part -> looks.color(part).orElse(LookRules.usualColor(part));
        ToDoubleFunction<LookPart> shade = part -> looks.shade(part).orElse(LookRules.MID_SHADE);
        return new Looks(
                style.applyAsInt(EYES),
                style.applyAsInt(NOSE),
                style.applyAsInt(MOUTH),
                color.applyAsInt(HAIR) - 1,
                color.applyAsInt(EYES) - 1,
                style.applyAsInt(HAIR),
                style.applyAsInt(HEADGEAR),
                color.applyAsInt(HEADGEAR),
                style.applyAsInt(SHIRT),
                color.applyAsInt(SHIRT),
                style.applyAsInt(TROUSERS),
                color.applyAsInt(TROUSERS),
                style.applyAsInt(FOOTWEAR),
                color.applyAsInt(FOOTWEAR),
                shade.applyAsDouble(SKIN),
                shade.applyAsDouble(HAIR),
                shade.applyAsDouble(HEADGEAR),
                shade.applyAsDouble(SHIRT),
                shade.applyAsDouble(TROUSERS),
                shade.applyAsDouble(FOOTWEAR));
    }

    private static CreateCharacter plainer(CreateCharacter request, Profession profession) {
        var skills =
                new HashMap<>(Map.of(Skill.RUN, Training.TRAINED, Skill.JUMP, Training.TRAINED));
        // The specialized ones come first; one more follows them.
        for (var skill : Build.of(profession).skills().entrySet()) {
            skills.put(skill.getKey(), Training.TRAINED);
            if (skill.getValue().equals(Training.TRAINED)) {
                break;
            }
        }
        return new CreateCharacterBuilder(request).skills(byNumber(skills)).build();
    }

    private static List<Training> byNumber(Map<Skill, Training> skills) {
        return IntStream.range(0, OfferedHeritage.SKILL_SLOTS)
                .mapToObj(number -> skills.getOrDefault(Skill.of(number), Training.INACTIVE))
                .toList();
    }
}
