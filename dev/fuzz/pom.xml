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

  <artifactId>fuzz</artifactId>
  <description>A fuzz target for each parser. Jazzer's agent stays in its JVM, so these have a module of their own.</description>

  <properties>
    <!-- Instrumenting the classes triples the time of a run that only replays inputs. -->
    <fuzzing>false</fuzzing>
    <timeouts>enabled</timeouts>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.ispar</groupId>
      <artifactId>commands</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.ispar</groupId>
      <artifactId>testkit</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.ispar</groupId>
      <artifactId>fixtures</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.code-intelligence</groupId>
      <artifactId>jazzer-junit</artifactId>
      <version>0.30.0</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <argLine>-Xmx1g -XX:+UseSerialGC -XX:+EnableDynamicAgentLoading "@${maven.multiModuleProjectDirectory}/scripts/jvm/common.args"</argLine>
          <systemPropertyVariables>
            <jazzer.hooks>${fuzzing}</jazzer.hooks>
            <!-- To JUnit a whole fuzzing run is one test. Jazzer applies the time limit to each input itself. -->
            <junit.jupiter.execution.timeout.mode>${timeouts}</junit.jupiter.execution.timeout.mode>
          </systemPropertyVariables>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>fuzzing</id>
      <activation>
        <property>
          <name>env.JAZZER_FUZZ</name>
        </property>
      </activation>
      <properties>
        <fuzzing>true</fuzzing>
        <timeouts>disabled</timeouts>
      </properties>
    </profile>
  </profiles>
</project>
