<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.deuce</groupId>
    <artifactId>deuce-parent</artifactId>
    <version>0.3.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>deuce-heaps</artifactId>
  <name>Deuce heaps</name>
  <description>The solver of games on heaps of stones.</description>

  <dependencies>
    <dependency>
      <!-- For the shared test support only. -->
      <groupId>dev.deuce</groupId>
      <artifactId>deuce-core</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
