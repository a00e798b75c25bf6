package org.ispar.commands.builtin;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ispar.client.HeritageChoices;
import org.ispar.client.NewCharacter;
import org.ispar.client.Profession;
import org.ispar.client.abilities.CharacterCreation;
import org.ispar.commands.line.CommandException;
import org.ispar.commands.line.Words;
import org.ispar.commands.text.Names;
import org.ispar.core.terms.Attribute;
import org.ispar.core.terms.Gender;
import org.ispar.core.terms.Heritage;
import org.ispar.core.terms.Skill;
import org.ispar.core.terms.Training;
import org.ispar.core.value.Named;

/**
 * Reads a new character from {@code Mira as female sho mage, focus 90, train healing, hair 3}. Only
 * what the DAT files have can be named.
 */
final class CharacterWords {
    private static final Map<String, Training> TRAININGS =
            Map.of(
                    "untrain",
                    Training.UNTRAINED,
                    "train",
                    Training.TRAINED,
                    "specialize",
                    Training.SPECIALIZED,
                    "specialise",
                    Training.SPECIALIZED);

    private static final List<Attribute> ATTRIBUTES =
            Named.all(Attribute.class).stream()
                    .filter(attribute -> !attribute.equals(Attribute.NONE))
                    .toList();

    /** One word after "as". */
    private record Kind(String subject, String name, UnaryOperator<NewCharacter> effect) {}

    private final CharacterCreation creation;
    private final Set<String> chosen = new HashSet<>();
    private NewCharacter character;

    private CharacterWords(CharacterCreation creation, String name) {
        this.creation = creation;
        this.character = NewCharacter.named(name);
    }

    static NewCharacter read(CharacterCreation creation, Words words) {
        var halves = words.around("as");
        var reader =
                new CharacterWords(creation, halves.map(Words.Halves::before).orElse(words).name());
        halves.ifPresent(parts -> reader.readChoices(LookWords.choices(parts.after())));
        return reader.character;
    }

    /** What Tab offers after "as". */
    static Stream<String> kindNames(CharacterCreation creation) {
        return kinds(creation).stream().map(Kind::name);
    }

    /**
     * The words for a heritage: its name in the DAT files, and the retail game's for its number.
     */
    static Stream<String> names(HeritageChoices heritage) {
        return Stream.of(oneWord(heritage.name()), ChoiceLookup.typed(heritage.heritage()))
                .distinct();
    }

    /**
     * The kinds come first, wherever they stand, since the other choices depend on heritage and
     * gender.
     */
    private void readChoices(List<Words> choices) {
        var kinds = kinds(creation);
        var others = new ArrayList<Words>();
        for (var choice : choices) {
            var rest = choice;
            while (!rest.isEmpty() && !isKeyword(firstWord(rest))) {
                var kind = pickKind(kinds, firstWord(rest));
                chooseOnce(kind.subject());
                character = kind.effect().apply(character);
                rest = rest.first().after();
            }
            if (!rest.isEmpty()) {
                others.add(rest);
            }
        }
        var heritage = creation.heritage(character.heritage());
        others.forEach(choice -> character = withChoice(heritage, choice));
    }

    private NewCharacter withChoice(Optional<HeritageChoices> heritage, Words choice) {
        var keyword = firstWord(choice);
        var value = choice.first().after();
        if (value.isEmpty()) {
            throw new CommandException(
                    "'%s' needs a value. Type creation for examples.".formatted(keyword));
        }
        var training = TRAININGS.get(keyword);
        if (training != null) {
            return withSkills(heritage, value, training);
        }
        var attribute = attribute(keyword);
        if (attribute.isPresent()) {
            chooseOnce(keyword);
            return character.with(
                    attribute.get(), value.wholeNumber(Names.of(attribute.get()), 10, 100));
        }
        return switch (keyword) {
            case "template" ->
                    character.withTemplate(
                            named(
                                    "template",
                                    heritage.map(offer ->
                                            offer.templates().stream()
                                                    .map(HeritageChoices.Template::name)
                                                    .toList()),
                                    value));
            case "town" ->
                    character.withTown(
                            named("starting town", heritage.map(HeritageChoices::towns), value));
            default ->
                    character.with(
                            LookWords.read(
                                    heritage.flatMap(offer -> offer.looks(character.gender())),
                                    character.looks(),
                                    choice));
        };
    }

    private void chooseOnce(String subject) {
        if (!chosen.add(subject)) {
            throw new CommandException("The " + subject + " is given twice. Choose one.");
        }
    }

    private NewCharacter withSkills(
            Optional<HeritageChoices> heritage, Words names, Training training) {
        var halves = names.around("and");
        var earlier =
                halves.map(parts -> withSkills(heritage, parts.before(), training))
                        .orElse(character);
        var typed = halves.map(Words.Halves::after).orElse(names).name();
        var skill =
                heritage.map(HeritageChoices::skills)
                        .filter(prices -> !prices.isEmpty())
                        .map(prices ->
                                ChoiceLookup.pick(
                                                "skill",
                                                prices,
                                                HeritageChoices.SkillPrice::name,
                                                typed)
                                        .skill())
                        .orElseGet(() ->
                                ChoiceLookup.pick(
                                        "skill", Named.all(Skill.class), Names::of, typed));
        return earlier.with(skill, training);
    }

    /**
     * With no list to pick from, the name stays as typed, and the character's check says why there
     * is none.
     */
    private static String named(String kind, Optional<List<String>> names, Words typed) {
        return names.filter(list -> !list.isEmpty())
                .map(list -> ChoiceLookup.pick(kind, list, name -> name, typed.name()))
                .orElseGet(typed::name);
    }

    /** A profession outranks a template of its name, which "template soldier" still reaches. */
    private static List<Kind> kinds(CharacterCreation creation) {
        var kinds = new LinkedHashMap<String, Kind>();
        Consumer<Kind> add = kind -> kinds.putIfAbsent(kind.name(), kind);
        Stream.of(Profession.values())
                .forEach(profession ->
                        add.accept(
                                new Kind(
                                        "profession",
                                        ChoiceLookup.typed(profession),
                                        wish -> wish.with(profession))));
        var heritages = creation.heritages();
        var genders =
                heritages.isEmpty()
                        ? Stream.of(Gender.MALE, Gender.FEMALE)
                        : heritages.stream().flatMap(heritage -> heritage.genders().stream());
        genders.forEach(gender ->
                add.accept(
                        new Kind("gender", ChoiceLookup.typed(gender), wish -> wish.with(gender))));
        if (heritages.isEmpty()) {
            IntStream.rangeClosed(Heritage.ALUVIAN.value(), Heritage.UNDEAD.value())
                    .mapToObj(Heritage::of)
                    .forEach(retail ->
                            add.accept(
                                    new Kind(
                                            "heritage",
                                            ChoiceLookup.typed(retail),
                                            wish -> wish.with(retail))));
        }
        for (var heritage : heritages) {
            UnaryOperator<NewCharacter> effect = wish -> wish.with(heritage.heritage());
            names(heritage).forEach(name -> add.accept(new Kind("heritage", name, effect)));
        }
        heritages.stream()
                .flatMap(heritage -> heritage.templates().stream())
                .forEach(template ->
                        add.accept(
                                new Kind(
                                        "profession",
                                        oneWord(template.name()),
                                        wish -> wish.withTemplate(template.name()))));
        return List.copyOf(kinds.values());
    }

    /** The beginning of a heritage's two names is not ambiguous. */
    private static Kind pickKind(List<Kind> kinds, String typed) {
        var begun = kinds.stream().filter(kind -> kind.name().startsWith(typed)).toList();
        return begun.stream().map(Kind::effect).distinct().count() == 1
                ? begun.getFirst()
                : ChoiceLookup.pick("kind of character", kinds, Kind::name, typed);
    }

    private static boolean isKeyword(String word) {
        return TRAININGS.containsKey(word)
                || attribute(word).isPresent()
                || word.equals("template")
                || word.equals("town")
                || LookWords.part(word).isPresent();
    }

    private static Optional<Attribute> attribute(String word) {
        return ATTRIBUTES.stream()
                .filter(attribute -> ChoiceLookup.typed(attribute).equals(word))
                .findFirst();
    }

    private static String firstWord(Words words) {
        return words.first().before().name().toLowerCase(Locale.ROOT);
    }

    private static String oneWord(String name) {
        return name.toLowerCase(Locale.ROOT).replace(' ', '-');
    }
}
