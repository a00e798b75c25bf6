<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.ispar</groupId>
    <artifactId>ispar</artifactId>
    <version>0.2.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>test-dats</artifactId>
  <description>DAT files with the oddities and the load of retail's, for testing and measuring the window.</description>

  <dependencies>
    <dependency>
      <groupId>org.ispar</groupId>
      <artifactId>practice-assets</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
