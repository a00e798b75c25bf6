<?xml version="1.0"?>
<!DOCTYPE module PUBLIC "-//Checkstyle//DTD Checkstyle Configuration 1.3//EN"
    "https://checkstyle.org/dtds/configuration_1_3.dtd">
<!-- Layout is the formatter's job. These rules are about size, names and common slips. -->
<module name="Checker">
  <property name="charset" value="UTF-8"/>
  <module name="JavadocPackage">
    <property name="id" value="sourceOnly"/>
  </module>
  <module name="FileLength">
    <property name="id" value="fileLength"/>
    <property name="max" value="500"/>
  </module>
  <module name="SuppressionSingleFilter">
    <property name="id" value="sourceOnly"/>
    <property name="files" value="[\\/]src[\\/]test[\\/]|module-info\.java|[\\/]examples[\\/]"/>
  </module>
  <!-- A list of the game's names is as long as the game makes it. -->
  <module name="SuppressionSingleFilter">
    <property name="id" value="fileLength"/>
    <property name="files" value="[\\/]terms[\\/]"/>
  </module>
  <module name="TreeWalker">
    <module name="AvoidStarImport"/>
    <module name="ConstantName"/>
    <module name="CyclomaticComplexity">
      <property name="max" value="15"/>
      <property name="switchBlockAsSingleDecisionPoint" value="true"/>
    </module>
    <module name="EmptyCatchBlock"/>
    <module name="EqualsHashCode"/>
    <module name="FallThrough"/>
    <module name="FinalClass"/>
    <module name="MemberName">
      <property name="format" value="^[a-z][a-zA-Z0-9]*$"/>
    </module>
    <module name="MethodLength">
      <property name="max" value="70"/>
    </module>
    <module name="MethodName"/>
    <module name="MissingJavadocType">
      <property name="id" value="sourceOnly"/>
    </module>
    <module name="ModifierOrder"/>
    <module name="MultipleVariableDeclarations"/>
    <module name="NeedBraces"/>
    <module name="NestedIfDepth">
      <property name="max" value="2"/>
    </module>
    <module name="OneTopLevelClass"/>
    <module name="PackageName">
      <property name="format" value="^org\.ispar(\.(?!(util|utils|common|manager|impl|misc)\b)[a-z][a-z0-9]*)+$"/>
    </module>
    <module name="SimplifyBooleanExpression"/>
    <module name="SimplifyBooleanReturn"/>
    <module name="StringLiteralEquality"/>
    <module name="TodoComment">
      <property name="format" value="\b(TODO|FIXME|XXX)\b"/>
    </module>
    <module name="TypeName"/>
    <module name="UnusedLocalVariable"/>
    <module name="UpperEll"/>
  </module>
</module>
