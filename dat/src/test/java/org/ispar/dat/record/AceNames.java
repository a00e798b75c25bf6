package org.ispar.dat.record;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.ispar.dat.record.animation.Hook;

/**
 * Our name for each of ACE's, by our record. A path follows accessors, and an empty one stays on
 * the record. A name that is not listed is the same, but for its first letter.
 */
final class AceNames {
    private static final String NAMES =
            """
            Frame Orientation=rotation
            Position ObjCellID=cell
            Plane N=normal
            Vertex UVs=uvs
            Polygon NumPts=cornerCount SidesType=sides PosSurface=frontSurface NegSurface=surfaceFromBehind
            Polygon PosUVIndices=frontUvs NegUVIndices=uvsFromBehind
            CellNode,PhysicsNode,DrawingNode RootNode= Type=tag.letters SplittingPlane=plane
            CellNode,PhysicsNode,DrawingNode PosNode=positive NegNode=negative Sphere=bounds InPolys=polygons
            DrawingNode InPortals=openings.portals
            GfxObj PhysicsPolygons=physics.polygons PhysicsBSP=physics.tree Polygons=drawing.polygons
            GfxObj DrawingBSP=drawing.tree DIDDegrade=degradeList
            DegradeList Degrades=levels
            DegradeList.Level Id=gfxObj DegradeMode=mode MinDist=minDistance IdealDist=idealDistance MaxDist=maxDistance
            Setup ParentIndex=parents DefaultScale=scales PlacementFrames=placements CylSpheres=body.cylinders
            Setup Spheres=body.spheres Height=body.height Radius=body.radius StepUpHeight=body.stepUpHeight
            Setup StepDownHeight=body.stepDownHeight SortingSphere=body.sortingSphere SelectionSphere=body.selectionSphere
            Setup DefaultAnimation=defaults.animation DefaultScript=defaults.script DefaultMotionTable=defaults.motionTable
            Setup DefaultSoundTable=defaults.soundTable DefaultScriptTable=defaults.scriptTable
            Setup.Mount PartId=part
            Setup.Light ViewerSpaceLocation=frame
            Animation NumParts=partCount NumFrames=frames.size PosFrames=steps PartFrames=frames
            AnimationFrame AnimFrame= Frames=parts
            Hook Id=wave SoundID=wave SoundType=sound AttackCone= APChange= PartIndex=part PartID=gfxObj Time=seconds
            Hook EmitterInfoId=emitter EmitterId=handle USpeed=speedU VSpeed=speedV PES=script LightsOn=on NoDraw=hidden
            MotionTable DefaultStyle=defaultStance StyleDefaults=stanceDefaults
            MotionData Bitfield=traits Anims=clips
            Clip AnimId=animation Framerate=framesPerSecond
            PaletteSet PaletteList=palettes
            SurfaceTexture DataCategory=category Textures=images
            RenderSurface DataCategory=category Length=data.length SourceData=data DefaultPaletteId=defaultPalette
            Surface Type=flags OrigTextureId=texture OrigPaletteId=palette ColorValue=color
            ClothingTable ClothingBaseEffects=fits ClothingSubPalEffects=dyes
            ClothingTable.Fit CloObjectEffects=parts
            ClothingTable.Part Index=part ModelId=gfxObj CloTextureEffects=textures
            ClothingTable.Dye CloSubPalettes=shades
            ClothingTable.Range Offset=firstColor NumColors=colorCount
            ObjDesc PaletteID=basePalette SubPalettes=palettes TextureChanges=textures AnimPartChanges=parts
            ObjDesc.SubPalette,ObjDesc.Texture,ObjDesc.Part SubID=palette PartIndex=part PartID=gfxObj
            ParticleEmitter EmitterType=trigger ParticleType=motion GfxObjId=gfxObj HwGfxObjId=hardwareGfxObj
            ParticleEmitter Birthrate=birthInterval LifespanRand=lifespanSpread IsParentLocal=followsParent
            ParticleEmitter OffsetDir=offset.vector MinOffset=offset.min MaxOffset=offset.max A=a.vector MinA=a.min
            ParticleEmitter MaxA=a.max B=b.vector MinB=b.min MaxB=b.max C=c.vector MinC=c.min MaxC=c.max
            ParticleEmitter StartScale=scale.start FinalScale=scale.end ScaleRand=scale.spread
            ParticleEmitter StartTrans=translucency.start FinalTrans=translucency.end TransRand=translucency.spread
            PhysicsScript,PhysicsScript.Step ScriptData=steps StartTime=startSeconds
            PhysicsScriptTable ScriptTable=scripts
            PhysicsScriptTable.Choices,PhysicsScriptTable.Choice Scripts=choices Mod=intensity ScriptId=script
            SoundTable Unknown=key SoundHash=defaults Data=sounds
            SoundTable.Choices,SoundTable.Choice Data=choices Unknown=reserved SoundId=wave
            CellStruct CellBSP=cellTree PhysicsBSP=physicsTree DrawingBSP=drawingTree
            EnvCell EnvironmentId=environment CellStructure=cellStruct Position=frame CellPortals=portals
            EnvCell StaticObjects=objects RestrictionObj=restriction
            EnvCell.Portal,LandBlockInfo.Portal OtherCellId=otherCell OtherPortalId=otherPortal StabList=visibleCells
            StaticObject Id=model
            LandBlock HasObjects=hasInfo Height=heights
            LandBlockInfo NumCells=cellCount PackMask=flags RestrictionTables=restrictions
            LandBlockInfo.Building ModelId=model NumLeaves=leafCount
            Scene,Scene.Item Objects=items ObjId=model BaseLoc=base Freq=frequency WeenieObj=weenie
            Region RegionNumber=number RegionName=name LandDefs=land GameTime=calendar PartsMask=flags SkyInfo=sky
            Region SoundInfo= STBDesc=ambiences SceneInfo= TerrainInfo= LandSurfaces=textures RegionMisc=maps
            Region.Land NumBlockLength=blocksLong NumBlockWidth=blocksWide SquareLength=cellSize LBlockLength=cellsPerSide
            Region.Land VertexPerCell=verticesPerCell MaxObjHeight=maxObjectHeight LandHeightTable=heights
            Region.Ambience,Region.SceneType STBId=soundTable AmbientSounds=sounds StbIndex=ambience
            Region.AmbientSound SType=sound BaseChance=chance MinRate=minSeconds MaxRate=maxSeconds
            Region.TerrainType TerrainName=name TerrainColor=color
            Region.Maps GameMapID=gameMap AutotestMapId=autotestMap ClearCellId=clearCell ClearMonsterId=clearMonster
            GameCalendar DayLength=daySeconds YearSpec=yearSuffix DaysOfTheWeek=daysOfWeek
            GameCalendar.TimeOfDay,GameCalendar.Season IsNight=night StartDate=startDay
            Sky TickSize=tickSeconds LightTickSize=lightTickSeconds DayGroups=days
            Sky.Day ChanceOfOccur=chance DayName=name SkyObjects=bodies SkyTime=moments
            Sky.Body TexVelocityX=textureSpeedU TexVelocityY=textureSpeedV DefaultGFXObjectId=gfxObj DefaultPESObjectId=script
            Sky.Moment DirBright=sunBrightness DirHeading=sunHeading DirPitch=sunPitch DirColor=sunColor
            Sky.Moment AmbBright=ambientBrightness AmbColor=ambientColor MinWorldFog=fogStart MaxWorldFog=fogEnd
            Sky.Moment WorldFogColor=fogColor WorldFog=fogMode SkyObjReplace=replacements
            Sky.Replacement ObjectIndex=body GFXObjId=gfxObj Rotate=rotation Transparent=transparency MaxBright=maxBrightness
            LandTextures TexMerge= BaseTexSize=baseSize CornerTerrainMaps=cornerMasks SideTerrainMaps=sideMasks
            LandTextures RoadMaps=roadMasks TerrainDesc=covers
            LandTextures.Mask TCode=corners RCode=corners TexGID=texture RoadTexGID=texture
            LandTextures.Cover TerrainTex= TexGID=texture TexTiling=tiling MaxVertBright=maxBrightness
            LandTextures.Cover MinVertBright=minBrightness MaxVertSaturate=maxSaturation MinVertSaturate=minSaturation
            LandTextures.Cover MaxVertHue=maxHue MinVertHue=minHue DetailTexTiling=detailTiling DetailTexGID=detailTexture
            VitalTable MaxHealth=health MaxStamina=stamina MaxMana=mana
            Formula Formula= W=bonus X=firstFactor Y=secondFactor Z=divisor Attr1=first Attr2=second
            SkillTable SkillBaseHash=skills
            SkillTable.Row IconId=icon ChargenUse=offeredAtCreation MinLevel=minTraining LearnMod=learnFactor
            ExperienceTable AttributeXpList=attributes VitalXpList=vitals TrainedSkillXpList=trainedSkills
            ExperienceTable SpecializedSkillXpList=specializedSkills CharacterLevelXPList=levels
            ExperienceTable CharacterLevelSkillCreditList=skillCredits
            EnumIdMap ClientEnumToID=clientIds ClientEnumToName=clientNames ServerEnumToID=serverIds ServerEnumToName=serverNames
            EnumIdMap ClientIDNumberingType=clientIds.buckets ClientNameNumberingType=clientNames.buckets
            EnumIdMap ServerIDNumberingType=serverIds.buckets ServerNameNumberingType=serverNames.buckets
            StringTable Unknown=texts.buckets
            StringTable.Text Strings=pieces Comments=variables Unknown=hasVariableNames
            Iteration TotalIterations=total
            SpellTable,SpellTable.EquipmentSet SpellSet=sets SpellSetTiers=tiers
            SpellEntry Desc=description Bitfield=flags BaseRangeConstant=baseRange BaseRangeMod=rangePerSkill
            SpellEntry SpellEconomyMod=economyFactor MetaSpellType=kind MetaSpellId=metaSpell Duration=enchantment.seconds
            SpellEntry DegradeModifier=enchantment.degradeFactor DegradeLimit=enchantment.degradeLimit PortalLifetime=portalSeconds
            SpellEntry CasterEffect=casting.casterEffect TargetEffect=casting.targetEffect FizzleEffect=casting.fizzleEffect
            SpellEntry RecoveryInterval=casting.recoverySeconds RecoveryAmount=casting.recoveryAmount
            SpellEntry DisplayOrder=casting.displayOrder NonComponentTargetType=casting.targetType ManaMod=casting.manaPerTarget
            SpellComponentTable SpellComponents=components
            SpellComponentTable.Component Time=gestureSeconds Text=syllable CDM=burnRate
            CharGen,CharGen.StartArea StarterAreas=startAreas HeritageGroups=heritages Locations=positions
            HeritageGroup IconImage=icon SetupID=setup EnvironmentSetupID=backdropSetup Skills=skillCosts
            HeritageGroup.SkillCost SkillNum=skill NormalCost=trainedCost PrimaryCost=specializedCost
            HeritageGroup.Template IconImage=icon NormalSkillsList=trainedSkills PrimarySkillsList=specializedSkills
            Physique Scale=scalePercent SetupID=setup IconImage=icon SkinPalSet=skinShades PhysicsTable=scriptTable
            Physique BaseObjDesc=baseLooks HairColorList=hairColors HairStyleList=hairStyles EyeColorList=eyeColors
            Physique EyeStripList=eyes NoseStripList=noses MouthStripList=mouths HeadgearList=headgear ShirtList=shirts
            Physique PantsList=trousers FootwearList=footwear ClothingColorsList=clothingColors
            Physique.HairStyle,Physique.Eyes,Physique.Feature IconImage=icon ObjDesc=looks
            Physique.Eyes,Physique.Garment IconImageBald=baldIcon ObjDescBald=baldLooks WeenieDefault=weenie
            """;

    private static final Map<String, List<String>> PATHS = parse();

    private AceNames() {}

    static List<String> path(Class<?> ours, String aceName) {
        var owner =
                Hook.class.isAssignableFrom(ours)
                        ? "Hook"
                        : ours.getCanonicalName().substring(ours.getPackageName().length() + 1);
        return PATHS.getOrDefault(
                owner + " " + aceName,
                List.of(Character.toLowerCase(aceName.charAt(0)) + aceName.substring(1)));
    }

    private static Map<String, List<String>> parse() {
        var paths = new HashMap<String, List<String>>();
        for (var line : NAMES.lines().toList()) {
            var words = List.of(line.split(" "));
            for (var owner : words.getFirst().split(",")) {
                for (var pair : words.subList(1, words.size())) {
                    var sides = pair.split("=", -1);
                    paths.put(
                            owner + " " + sides[0],
                            sides[1].isEmpty() ? List.of() : List.of(sides[1].split("\\.")));
                }
            }
        }
        return paths;
    }
}
