<?xml version="1.0" encoding="UTF-8"?>
<!-- A user's project: one dependency, and no tie to Deuce's own build. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>example</groupId>
  <artifactId>consumer</artifactId>
  <version>1</version>

  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.deuce</groupId>
      <artifactId>deuce-simulator</artifactId>
      <version>${deuce.version}</version>
    </dependency>
  </dependencies>
</project>
