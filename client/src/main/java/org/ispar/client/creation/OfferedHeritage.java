package org.ispar.client.creation;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.ispar.client.HeritageChoices;
import org.ispar.client.HeritageChoices.SkillPrice;
import org.ispar.client.LookChoices;
import org.ispar.core.identity.DataId;
import org.ispar.core.terms.Attribute;
import org.ispar.core.terms.Gender;
import org.ispar.core.terms.Heritage;
import org.ispar.core.terms.Skill;
import org.ispar.core.terms.Training;
import org.ispar.dat.Dats;
import org.ispar.dat.record.creation.CharGen;
import org.ispar.dat.record.creation.HeritageGroup;
import org.ispar.dat.record.table.SkillTable;

/** One heritage of the DAT files' creation table, with the prices of the skill table. */
record OfferedHeritage(
        Heritage heritage,
        HeritageGroup group,
        List<CharGen.StartArea> areas,
        SkillTable skillTable,
        Dats dats)
        implements HeritageChoices {
    /** ACE ends the connection unless a request has exactly this many skills. */
    static final int SKILL_SLOTS = 55;

    /** Empty unless both tables are there, and whole. */
    static List<OfferedHeritage> all(Optional<Dats> dats) {
        return dats.map(OfferedHeritage::read).orElse(List.of());
    }

    private static List<OfferedHeritage> read(Dats dats) {
        var table = Dats.unlessDamaged(() -> dats.find(CharGen.class, CharGen.ID));
        var skills = Dats.unlessDamaged(() -> dats.find(SkillTable.class, SkillTable.ID));
        if (table == null || skills == null) {
            return List.of();
        }
        return table.heritages().entries().stream()
                .map(row ->
                        new OfferedHeritage(
                                row.getKey(), row.getValue(), table.startAreas(), skills, dats))
                .sorted(Comparator.comparingInt(offer -> offer.heritage().value()))
                .toList();
    }

    static boolean isOlthoi(Heritage heritage) {
        return heritage.equals(Heritage.OLTHOI) || heritage.equals(Heritage.OLTHOI_ACID);
    }

    @Override
    public String name() {
        return group.name();
    }

    @Override
    public DataId icon() {
        return group.icon();
    }

    @Override
    public List<Gender> genders() {
        return group.genders().entries().stream()
                .map(Map.Entry::getKey)
                .sorted(Comparator.comparingInt(Gender::value))
                .toList();
    }

    @Override
    public Optional<LookChoices> looks(Gender gender) {
        return OfferedLooks.read(dats, heritage, gender).map(LookChoices.class::cast);
    }

    @Override
    public boolean isFixed() {
        return isOlthoi(heritage);
    }

    @Override
    public List<Template> templates() {
        return isFixed()
                ? List.of()
                : group.templates().stream().map(OfferedHeritage::offered).toList();
    }

    @Override
    public int attributePoints() {
        return isFixed() ? 0 : group.attributeCredits();
    }

    @Override
    public int skillCredits() {
        return isFixed() ? 0 : group.skillCredits();
    }

    @Override
    public List<SkillPrice> skills() {
        return skillTable.skills().entries().stream()
                .filter(row -> !isFixed() && row.getValue().offeredAtCreation())
                .filter(row -> row.getKey().value() > 0 && row.getKey().value() < SKILL_SLOTS)
                .map(row -> price(row.getKey(), row.getValue()))
                .filter(price -> price.trained() >= 0)
                .sorted(Comparator.comparingInt(price -> price.skill().value()))
                .toList();
    }

    @Override
    public List<String> towns() {
        return townIndexes().stream().map(index -> areas.get(index).name()).toList();
    }

    /**
     * Where each of {@link #towns} is in the table. A heritage that names none may start in any.
     */
    List<Integer> townIndexes() {
        var named =
                Stream.concat(
                                group.primaryStartAreas().stream(),
                                group.secondaryStartAreas().stream())
                        .toList();
        return (named.isEmpty()
                        ? IntStream.range(0, areas.size()).boxed()
                        : named.stream().distinct())
                .filter(index -> index >= 0 && index < areas.size())
                .filter(index -> !areas.get(index).positions().isEmpty())
                .toList();
    }

    /** ACE adds a heritage's two prices; the skill table's second has the first in it already. */
    private SkillPrice price(Skill skill, SkillTable.Row row) {
        var own =
                group.skillCosts().stream().filter(cost -> cost.skill().equals(skill)).findFirst();
        int trained = own.map(HeritageGroup.SkillCost::trainedCost).orElse(row.trainedCost());
        int specialized =
                own.map(cost -> trained + cost.specializedCost()).orElse(row.specializedCost());
        return new Price(
                skill,
                row.name(),
                trained,
                specialized >= 0 && specialized <= group.skillCredits()
                        ? OptionalInt.of(specialized)
                        : OptionalInt.empty());
    }

    private static Template offered(HeritageGroup.Template template) {
        var build = Build.of(template);
        return new ReadyMade(template.name(), template.icon(), build.attributes(), build.skills());
    }

    private record Price(Skill skill, String name, int trained, OptionalInt specialized)
            implements SkillPrice {}

    private record ReadyMade(
            String name,
            DataId icon,
            Map<Attribute, Integer> attributes,
            Map<Skill, Training> skills)
            implements Template {}
}
