<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.ispar</groupId>
    <artifactId>ispar</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>practice-assets</artifactId>
  <description>The practice world's original models, textures, sounds and land, built as DAT files.</description>

  <properties>
    <!-- None of this module is API. -->
    <maven.javadoc.skip>true</maven.javadoc.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.ispar</groupId>
      <artifactId>dat</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
