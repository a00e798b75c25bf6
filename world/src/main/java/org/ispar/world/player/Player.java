package org.ispar.world.player;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.ispar.core.identity.ObjectGuid;
import org.ispar.core.identity.SpellId;
import org.ispar.core.identity.TitleId;
import org.ispar.core.identity.WeenieClassId;
import org.ispar.core.terms.Attribute;
import org.ispar.core.terms.CharacterOption;
import org.ispar.core.terms.CombatMode;
import org.ispar.core.terms.Skill;
import org.ispar.core.terms.SpellbookFilter;
import org.ispar.core.terms.Vital;
import org.ispar.world.objects.PropertySet;

/**
 * The character that this client plays, as one {@link org.ispar.world.WorldSnapshot} has it.
 * Servers never send the totals of skills and vitals: they are worked out here by the server's
 * rules. Outside the world, numbers are 0 and lists are empty.
 */
public interface Player extends PropertySet {
    /** Its guid; {@link ObjectGuid#NONE} outside the world. */
    ObjectGuid guid();

    /** Its name. */
    String name();

    /** Its level. */
    int level();

    /** All the experience that it has earned. */
    long totalExperience();

    /** The experience that it has yet to spend. */
    long unspentExperience();

    /** The pyreals that it carries. */
    long pyreals();

    /** One of the six attributes. */
    AttributeLevel attribute(Attribute attribute);

    /** Health, stamina or mana, named by either of its two constants. */
    VitalLevel vital(Vital vital);

    /** Its health. */
    VitalLevel health();

    /** Its stamina. */
    VitalLevel stamina();

    /** Its mana. */
    VitalLevel mana();

    /** One skill; an inactive one at 0 if the server never named it. */
    SkillLevel skill(Skill skill);

    /** Every skill that the server named, in order of number. */
    Map<Skill, SkillLevel> skills();

    /** The burden of all that it carries. */
    int burden();

    /** The burden that it carries without slowing. At twice this it runs at its slowest. */
    int burdenCapacity();

    /** How many times the base running speed of 4 m/s its skill and burden allow. */
    float runRate();

    /** How many metres a jump would rise, at a power from 0 to 1. */
    float jumpHeight(double power);

    /** How it stands ready to fight. */
    CombatMode combatMode();

    /** The spells that it knows, in order of number. */
    Set<SpellId> spellbook();

    /** The eight bars of favourite spells. */
    List<List<SpellId>> spellBars();

    /**
     * The spells in force on it, weaker ones that are surpassed too, with its vitae and cooldowns.
     */
    List<Enchantment> enchantments();

    /**
     * What its deaths multiply its skills and vitals by: 1 with no penalty, 0.95 after one death.
     */
    float vitae();

    /** Whether one of the character's options is on. */
    boolean option(CharacterOption option);

    /** Its shortcuts. */
    Toolbar toolbar();

    /** The fellowship that it is in. */
    Optional<Fellowship> fellowship();

    /** Its allegiance, once the server has described it. */
    Optional<Allegiance> allegiance();

    /** Its list of friends. */
    List<Friend> friends();

    /** The chest or corpse that it has open. */
    Optional<ObjectGuid> openContainer();

    /** The shop that it has open. */
    Optional<Shop> shop();

    /** The trade that it has open. */
    Optional<Trade> trade();

    /** The server's questions that wait for a yes or a no, oldest first. */
    List<Confirmation> confirmations();

    /** Its house, and what it has been told of others. */
    Housing housing();

    /** The game of chess that it has joined. */
    Optional<ChessGame> chess();

    /** The barber's chair that it has open. */
    Optional<BarberOffer> barber();

    /** Whom and what it does not hear. */
    Squelches squelches();

    /** How many of each spell component it wants to carry. */
    Map<WeenieClassId, Integer> wantedComponents();

    /** The luminance that it has yet to spend. */
    long luminance();

    /** The most luminance that it can hold; 0 until it can earn any. */
    long maximumLuminance();

    /** The contracts that it holds, in order of number. */
    List<Contract> contracts();

    /** The titles that it has earned, in that order. */
    List<TitleId> titles();

    /** The title that others see. */
    Optional<TitleId> shownTitle();

    /** How near a portal storm is. */
    StormLevel portalStorm();

    /** The schools and levels that its spellbook shows. */
    SpellbookFilter spellbookFilter();
}
