<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.deuce</groupId>
    <artifactId>deuce-parent</artifactId>
    <version>0.3.0</version>
  </parent>

  <artifactId>deuce-core</artifactId>
  <name>Deuce core</name>
  <description>Channels, the interfaces of a coding, and what no coding can beat.</description>

  <dependencies>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-math3</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
