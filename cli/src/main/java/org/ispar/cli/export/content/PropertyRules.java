package org.ispar.cli.export.content;

import java.util.Set;
import org.ispar.core.terms.BoolProperty;
import org.ispar.core.terms.DataIdProperty;
import org.ispar.core.terms.FloatProperty;
import org.ispar.core.terms.IntProperty;
import org.ispar.core.terms.LongProperty;
import org.ispar.core.terms.StringProperty;
import org.ispar.core.value.Named;

/** Which properties belong to a class, which to one instance, and which are not exported at all. */
final class PropertyRules {
    /** They name a player, or depend on who looks and when. */
    static final Set<Named> LEFT_OUT =
            Set.of(
                    StringProperty.INSCRIPTION,
                    StringProperty.SCRIBE_NAME,
                    StringProperty.SCRIBE_ACCOUNT,
                    StringProperty.CRAFTSMAN_NAME,
                    StringProperty.TINKER_NAME,
                    StringProperty.IMBUER_NAME,
                    StringProperty.HOUSE_OWNER_NAME,
                    StringProperty.HOUSE_OWNER_ACCOUNT,
                    StringProperty.FELLOWSHIP,
                    StringProperty.MONARCHS_NAME,
                    StringProperty.MONARCHS_TITLE,
                    StringProperty.PATRONS_TITLE,
                    StringProperty.ALLEGIANCE_NAME,
                    IntProperty.CREATION_TIMESTAMP,
                    IntProperty.REMAINING_LIFESPAN,
                    IntProperty.APPRAISAL_LOCKPICK_SUCCESS_PERCENT,
                    IntProperty.APPRAISAL_LONG_DESC_DECORATION,
                    BoolProperty.APPRAISAL_HAS_ALLOWED_WIELDER,
                    BoolProperty.APPRAISAL_HAS_ALLOWED_ACTIVATOR);

    /** Play changes these on any instance, and each person draws a face. */
    static final Set<Named> STATE =
            Set.of(
                    IntProperty.STACK_SIZE,
                    IntProperty.STRUCTURE,
                    IntProperty.ITEM_CUR_MANA,
                    IntProperty.NUM_TIMES_TINKERED,
                    IntProperty.NUM_KEYS,
                    LongProperty.ITEM_TOTAL_XP,
                    BoolProperty.OPEN,
                    BoolProperty.LOCKED,
                    BoolProperty.RETAINED,
                    DataIdProperty.EYES_TEXTURE,
                    DataIdProperty.NOSE_TEXTURE,
                    DataIdProperty.MOUTH_TEXTURE,
                    DataIdProperty.HAIR_PALETTE,
                    DataIdProperty.EYES_PALETTE,
                    DataIdProperty.SKIN_PALETTE);

    /** The treasure system leaves these as the class has them, and may roll any other. */
    static final Set<Named> KEPT_BY_LOOT =
            Set.of(
                    ClassTrait.KIND,
                    StringProperty.NAME,
                    StringProperty.PLURAL_NAME,
                    StringProperty.USE,
                    IntProperty.ITEM_TYPE,
                    IntProperty.VALID_LOCATIONS,
                    IntProperty.CLOTHING_PRIORITY,
                    IntProperty.COMBAT_USE,
                    IntProperty.AMMO_TYPE,
                    IntProperty.ITEM_USEABLE,
                    IntProperty.TARGET_TYPE,
                    IntProperty.HOOK_TYPE,
                    IntProperty.PHYSICS_STATE,
                    IntProperty.MAX_STACK_SIZE,
                    IntProperty.MAX_STRUCTURE,
                    IntProperty.ITEMS_CAPACITY,
                    IntProperty.CONTAINERS_CAPACITY,
                    IntProperty.WEAPON_SKILL,
                    IntProperty.WEAPON_TYPE,
                    IntProperty.ATTACK_TYPE,
                    IntProperty.DAMAGE_TYPE,
                    IntProperty.CLEAVING,
                    IntProperty.SHARED_COOLDOWN,
                    FloatProperty.DEFAULT_SCALE,
                    FloatProperty.WEAPON_LENGTH,
                    FloatProperty.MAXIMUM_VELOCITY,
                    FloatProperty.COOLDOWN_DURATION,
                    BoolProperty.STUCK,
                    BoolProperty.ATTACKABLE,
                    BoolProperty.INSCRIBABLE,
                    BoolProperty.DYABLE,
                    DataIdProperty.SETUP,
                    DataIdProperty.MOTION_TABLE,
                    DataIdProperty.SOUND_TABLE,
                    DataIdProperty.PHYSICS_EFFECT_TABLE,
                    DataIdProperty.PALETTE_BASE);

    /** Loot that rolls a spell also becomes usable. */
    static final Set<Named> COME_WITH_A_SPELL =
            Set.of(IntProperty.ITEM_USEABLE, IntProperty.TARGET_TYPE);

    /** All that a corpse has of its own; the rest is the dead's. */
    static final Set<Named> KEPT_BY_CORPSE =
            Set.of(
                    ClassTrait.KIND,
                    IntProperty.ITEM_TYPE,
                    IntProperty.ITEM_USEABLE,
                    FloatProperty.USE_RADIUS,
                    BoolProperty.STUCK,
                    DataIdProperty.ICON);

    /**
     * An appraisal repeats these. The description's are taken, since only it says how large the
     * stack is.
     */
    static final Set<Named> DESCRIBED =
            Set.of(
                    IntProperty.VALUE,
                    IntProperty.ENCUMBRANCE_VAL,
                    IntProperty.STRUCTURE,
                    IntProperty.MAX_STRUCTURE,
                    IntProperty.MATERIAL_TYPE,
                    IntProperty.SHARED_COOLDOWN,
                    FloatProperty.COOLDOWN_DURATION);

    /**
     * An instance can gain these, by a charge or a recipe, so the class has one only if most
     * instances do.
     */
    static final Set<Named> GAINED =
            Set.of(
                    IntProperty.UI_EFFECTS,
                    DataIdProperty.ICON_OVERLAY,
                    DataIdProperty.ICON_UNDERLAY,
                    FloatProperty.TRANSLUCENCY);

    /**
     * A server can't show a class without these, so one instance's stands in if the class's own is
     * not known.
     */
    static final Set<Named> NEEDED =
            Set.of(
                    StringProperty.NAME,
                    DataIdProperty.SETUP,
                    DataIdProperty.ICON,
                    ClassTrait.LOOKS);

    private PropertyRules() {}
}
