package org.ispar.dat.record;

import java.util.List;
import org.ispar.core.identity.DataId;
import org.ispar.dat.container.FileKind;

/**
 * What a record is, which its file and id alone tell. Some kinds can only be listed and extracted.
 */
public enum RecordType {
    GFX_OBJ("GfxObj", 0x01000000, 0x01FFFFFF),
    SETUP("Setup", 0x02000000, 0x02FFFFFF),
    ANIMATION("Animation", 0x03000000, 0x03FFFFFF),
    PALETTE("Palette", 0x04000000, 0x04FFFFFF),
    SURFACE_TEXTURE("SurfaceTexture", 0x05000000, 0x05FFFFFF),
    RENDER_SURFACE("RenderSurface", 0x06000000, 0x07FFFFFF),
    SURFACE("Surface", 0x08000000, 0x08FFFFFF),
    MOTION_TABLE("MotionTable", 0x09000000, 0x09FFFFFF),
    WAVE("Wave", 0x0A000000, 0x0AFFFFFF),
    ENVIRONMENT("Environment", 0x0D000000, 0x0DFFFFFF),
    CHAR_GEN("CharGen", 0x0E000002),
    VITAL_TABLE("VitalTable", 0x0E000003),
    SKILL_TABLE("SkillTable", 0x0E000004),
    CHAT_POSE_TABLE("ChatPoseTable", 0x0E000007),
    OBJECT_HIERARCHY("ObjectHierarchy", 0x0E00000D),
    SPELL_TABLE("SpellTable", 0x0E00000E),
    SPELL_COMPONENT_TABLE("SpellComponentTable", 0x0E00000F),
    EXPERIENCE_TABLE("ExperienceTable", 0x0E000018),
    BAD_DATA_TABLE("BadDataTable", 0x0E00001A),
    CONTRACT_TABLE("ContractTable", 0x0E00001D),
    TABOO_TABLE("TabooTable", 0x0E00001E),
    NAME_FILTER_TABLE("NameFilterTable", 0x0E000020),
    QUALITY_FILTER("QualityFilter", 0x0E010000, 0x0E01FFFF),
    PALETTE_SET("PaletteSet", 0x0F000000, 0x0FFFFFFF),
    CLOTHING_TABLE("ClothingTable", 0x10000000, 0x10FFFFFF),
    DEGRADE_LIST("GfxObjDegradeInfo", 0x11000000, 0x11FFFFFF),
    SCENE("Scene", 0x12000000, 0x12FFFFFF),
    REGION("Region", 0x13000000, 0x13FFFFFF),
    MASTER_INPUT_MAP("MasterInputMap", 0x14000000, 0x14FFFFFF),
    RENDER_TEXTURE("RenderTexture", 0x15000000, 0x15FFFFFF),
    RENDER_MATERIAL("RenderMaterial", 0x16000000, 0x16FFFFFF),
    MATERIAL_MODIFIER("MaterialModifier", 0x17000000, 0x17FFFFFF),
    MATERIAL_INSTANCE("MaterialInstance", 0x18000000, 0x18FFFFFF),
    SOUND_TABLE("SoundTable", 0x20000000, 0x20FFFFFF),
    LAYOUT("LayoutDesc", 0x21000000, 0x21FFFFFF),
    ENUM_MAPPER("EnumMapper", 0x22000000, 0x22FFFFFF),
    STRING_TABLE("StringTable", 0x23000000, 0x24FFFFFF),
    ENUM_ID_MAP("EnumIDMap", 0x25000000, 0x25FFFFFF),
    ACTION_MAP("ActionMap", 0x26000000, 0x26FFFFFF),
    DUAL_ENUM_ID_MAP("DualEnumIDMap", 0x27000000, 0x27FFFFFF),
    COMBAT_TABLE("CombatTable", 0x30000000, 0x30FFFFFF),
    LANGUAGE_STRING("LanguageString", 0x31000000, 0x31FFFFFF),
    PARTICLE_EMITTER("ParticleEmitter", 0x32000000, 0x32FFFFFF),
    PHYSICS_SCRIPT("PhysicsScript", 0x33000000, 0x33FFFFFF),
    PHYSICS_SCRIPT_TABLE("PhysicsScriptTable", 0x34000000, 0x34FFFFFF),
    MASTER_PROPERTY("MasterProperty", 0x39000000, 0x39FFFFFF),
    FONT("Font", 0x40000000, 0x40FFFFFF),
    LANGUAGE_INFO("LanguageInfo", 0x41000000, 0x41FFFFFF),
    DB_PROPERTIES("DBProperties", 0x78000000, 0x7FFFFFFF),
    ITERATION("Iteration", 0xFFFF0001),
    // In the cell file the low 16 bits tell the kind.
    ENV_CELL("EnvCell", 0x0100, 0xFFFD),
    LAND_BLOCK_INFO("LandBlockInfo", 0xFFFE),
    LAND_BLOCK("LandBlock", 0xFFFF),
    UNKNOWN("Unknown", 0);

    private static final List<RecordType> ALL = List.of(values());

    private final String label;
    private final int firstId;
    private final int lastId;

    RecordType(String label, int onlyId) {
        this(label, onlyId, onlyId);
    }

    RecordType(String label, int firstId, int lastId) {
        this.label = label;
        this.firstId = firstId;
        this.lastId = lastId;
    }

    /** The kind of record that an id names in a file. */
    public static RecordType of(FileKind file, DataId id) {
        if (id.value() == ITERATION.firstId) {
            return ITERATION;
        }
        boolean inCellFile = file == FileKind.CELL;
        int key = inCellFile ? id.value() & 0xFFFF : id.value();
        for (var type : ALL) {
            if (key >= type.firstId && key <= type.lastId && type.isOfCellFile() == inCellFile) {
                return type;
            }
        }
        return UNKNOWN;
    }

    /** Whether Ispar can decode records of this kind. */
    public boolean hasLayout() {
        return DatRecordCatalogue.nameOf(firstId) != null;
    }

    int firstId() {
        return firstId;
    }

    private boolean isOfCellFile() {
        return firstId >>> 16 == 0;
    }

    /** The name that the community's tools use. */
    @Override
    public String toString() {
        return label;
    }
}
