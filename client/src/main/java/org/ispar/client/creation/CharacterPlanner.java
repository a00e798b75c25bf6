package org.ispar.client.creation;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.ispar.client.ChosenLooks;
import org.ispar.client.NewCharacter;
import org.ispar.core.terms.Attribute;
import org.ispar.core.terms.Gender;
import org.ispar.core.terms.Heritage;
import org.ispar.core.terms.Skill;
import org.ispar.core.terms.Training;
import org.ispar.dat.Dats;
import org.ispar.dat.record.creation.HeritageGroup;

/**
 * Fills in what a wish for a character leaves open, and notes each rule that it breaks. ACE answers
 * every broken rule alike, or not at all.
 */
final class CharacterPlanner {
    /**
     * ACE leaves it to clients to keep out a name that others could not type, or that passes for
     * the staff's.
     */
    private static final Pattern NAME = Pattern.compile("[A-Za-z][A-Za-z0-9 '-]{0,31}");

    /** Retail's first template is the one whose points are spent by hand. */
    private static final int CUSTOM_TEMPLATE = 0;

    private static final int RETAIL_POINTS = 330;

    private static final List<Training> TRAININGS =
            List.of(Training.UNTRAINED, Training.TRAINED, Training.SPECIALIZED);

    private final NewCharacter wish;
    private final List<String> problems = new ArrayList<>();

    private CharacterPlanner(NewCharacter wish) {
        this.wish = wish;
    }

    static Plan plan(NewCharacter wish, Optional<Dats> dats) {
        return new CharacterPlanner(wish).planAmong(OfferedHeritage.all(dats));
    }

    /** A constant as a sentence has it: {@code WAR_MAGIC} is {@code war magic}. */
    static String plain(Object constant) {
        return constant.toString().toLowerCase(Locale.ROOT).replace('_', ' ');
    }

    private Plan planAmong(List<OfferedHeritage> offers) {
        require(
                NAME.matcher(wish.name()).matches(),
                "A name starts with a letter, and has at most 32 letters from A to Z, digits, spaces, hyphens and apostrophes.");
        require(
                TRAININGS.containsAll(wish.skills().values()),
                "A skill is untrained, trained or specialized.");
        if (offers.isEmpty()) {
            checkWithoutTables();
            return guessed();
        }
        var offer =
                offers.stream().filter(each -> each.heritage().equals(wish.heritage())).findFirst();
        if (offer.isEmpty()) {
            problems.add(
                    "The DAT files have no heritage %s. They have: %s."
                            .formatted(
                                    plain(wish.heritage()), list(offers, OfferedHeritage::name)));
            return guessed();
        }
        return offer.get().isFixed() ? fixed(offer.get()) : priced(offer.get());
    }

    /** An index that the server's table lacks would go unanswered, and only 0 is in every table. */
    private void checkWithoutTables() {
        require(
                wish.gender().equals(Gender.MALE) || wish.gender().equals(Gender.FEMALE),
                "A character is male or female.");
        int heritage = wish.heritage().value();
        needsDats(
                heritage < Heritage.ALUVIAN.value() || heritage > Heritage.UNDEAD.value(),
                "the heritage " + plain(wish.heritage()));
        needsDats(wish.template().isPresent(), "a template");
        needsDats(!wish.looks().equals(ChosenLooks.NONE), "looks");
        needsDats(wish.town().isPresent(), "a town");
        wish.skills()
                .keySet()
                .forEach(skill ->
                        require(
                                skill.value() > 0 && skill.value() < OfferedHeritage.SKILL_SLOTS,
                                "There is no skill " + plain(skill) + "."));
    }

    private Plan guessed() {
        var base = isBlank() ? Build.BLANK : Build.of(wish.profession());
        var skills = new LinkedHashMap<>(base.withBirthright().skills());
        skills.putAll(wish.skills());
        skills.values().removeIf(Training.UNTRAINED::equals);
        var attributes = attributes(base);
        checkSpent(base, RETAIL_POINTS - Build.points(attributes));
        return new Plan(
                List.copyOf(problems),
                Optional.empty(),
                CUSTOM_TEMPLATE,
                attributes,
                Collections.unmodifiableMap(skills),
                OptionalInt.empty(),
                ChosenLooks.NONE,
                OptionalInt.empty());
    }

    private Plan fixed(OfferedHeritage offer) {
        require(
                !wish.hasProfession()
                        && wish.template().isEmpty()
                        && wish.attributes().isEmpty()
                        && wish.skills().isEmpty(),
                "The server sets the attributes and skills of the "
                        + offer.name()
                        + " heritage: choose no profession, template, attribute or skill.");
        return finished(offer, CUSTOM_TEMPLATE, Map.of(), Map.of(), 0);
    }

    private Plan priced(OfferedHeritage offer) {
        var templates = offer.group().templates();
        require(
                !templates.isEmpty(),
                "The DAT files give the "
                        + offer.name()
                        + " heritage no template, and servers need one.");
        var template =
                wish.template()
                        .flatMap(name ->
                                find(
                                        offer,
                                        "template",
                                        templates.stream()
                                                .map(HeritageGroup.Template::name)
                                                .toList(),
                                        name));
        var base =
                template.map(index -> Build.of(templates.get(index)))
                        .orElseGet(() ->
                                isBlank()
                                        ? Build.BLANK
                                        : Build.of(wish.profession()).withBirthright());

        var attributes = attributes(base);
        int points = Build.points(attributes);
        require(
                points <= offer.attributePoints(),
                "The attributes add up to %d, and the %s heritage has %d points."
                        .formatted(points, offer.name(), offer.attributePoints()));
        checkSpent(base, offer.attributePoints() - points);

        var budget = new SkillBudget(offer, problems::add);
        base.skills().forEach(budget::takeIfAffordable);
        wish.skills().forEach(budget::take);
        return finished(
                offer, template.orElse(CUSTOM_TEMPLATE), attributes, budget.close(), budget.left());
    }

    private Plan finished(
            OfferedHeritage offer,
            int template,
            Map<Attribute, Integer> attributes,
            Map<Skill, Training> skills,
            int creditsLeft) {
        var looks = looks(offer);
        require(
                !offer.towns().isEmpty(),
                "The DAT files give the " + offer.name() + " heritage no town to start in.");
        int town =
                wish.town()
                        .flatMap(name -> find(offer, "starting town", offer.towns(), name))
                        .orElse(0);
        return new Plan(
                List.copyOf(problems),
                Optional.of(offer),
                template,
                attributes,
                Collections.unmodifiableMap(skills),
                OptionalInt.of(creditsLeft),
                looks,
                offer.townIndexes().stream().skip(town).mapToInt(Integer::intValue).findFirst());
    }

    private boolean isBlank() {
        return !wish.hasProfession()
                && wish.template().isEmpty()
                && !(wish.attributes().isEmpty() && wish.skills().isEmpty());
    }

    private Map<Attribute, Integer> attributes(Build base) {
        var attributes = new LinkedHashMap<>(base.attributes());
        wish.attributes()
                .forEach((attribute, value) ->
                        require(
                                attributes.replace(attribute, value) != null,
                                "There is no attribute " + plain(attribute) + "."));
        attributes.forEach((attribute, value) ->
                require(
                        value >= Build.LEAST_ATTRIBUTE && value <= Build.MOST_ATTRIBUTE,
                        "An attribute starts at %d to %d, so %s can't be %d."
                                .formatted(
                                        Build.LEAST_ATTRIBUTE,
                                        Build.MOST_ATTRIBUTE,
                                        plain(attribute),
                                        value)));
        return Collections.unmodifiableMap(attributes);
    }

    /**
     * Points can't be spent later, so whoever spends them by hand leaves some only by naming every
     * attribute.
     */
    private void checkSpent(Build base, int left) {
        boolean isByHand =
                !wish.attributes().isEmpty() || base.attributes().equals(Build.BLANK.attributes());
        require(
                left <= 0 || !isByHand || wish.attributes().keySet().containsAll(Build.ATTRIBUTES),
                "%d attribute points are left, and would be lost. Spend them, %sor give all six attributes."
                        .formatted(
                                left, isBlank() ? "start from a profession or a template, " : ""));
    }

    private ChosenLooks looks(OfferedHeritage offer) {
        var choices = offer.looks(wish.gender());
        if (choices.isEmpty()) {
            problems.add(
                    "The %s heritage has no gender %s. It has: %s."
                            .formatted(
                                    offer.name(),
                                    plain(wish.gender()),
                                    list(offer.genders(), CharacterPlanner::plain)));
            return ChosenLooks.NONE;
        }
        require(
                wish.looks().trait().orElse(true),
                "Only a barber can turn off a heritage's trait.");
        var looks = LookRules.withTheUsual(choices.get(), wish.looks());
        problems.addAll(LookRules.problems(choices.get(), looks));
        return looks;
    }

    private Optional<Integer> find(
            OfferedHeritage offer, String kind, List<String> names, String name) {
        var found =
                IntStream.range(0, names.size())
                        .boxed()
                        .filter(index -> names.get(index).equalsIgnoreCase(name))
                        .findFirst();
        require(
                found.isPresent(),
                "The %s heritage has no %s '%s'. It has: %s."
                        .formatted(offer.name(), kind, name, String.join(", ", names)));
        return found;
    }

    private void needsDats(boolean isChosen, String what) {
        require(
                !isChosen,
                "Choosing " + what + " needs the server's DAT files. Give them with --dats.");
    }

    private void require(boolean rule, String otherwise) {
        if (!rule) {
            problems.add(otherwise);
        }
    }

    private static <T> String list(List<T> things, Function<T, String> nameOf) {
        return things.stream().map(nameOf).collect(Collectors.joining(", "));
    }
}
