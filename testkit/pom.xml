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

  <artifactId>testkit</artifactId>
  <description>A practice world on a stepped clock, for our tests and those of bot authors.</description>

  <dependencies>
    <dependency>
      <groupId>org.ispar</groupId>
      <artifactId>client</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.ispar</groupId>
      <artifactId>practice</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
