<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.deuce</groupId>
    <artifactId>deuce-parent</artifactId>
    <version>0.3.0</version>
    <relativePath>../../../pom.xml</relativePath>
  </parent>

  <artifactId>deuce-calculator</artifactId>
  <name>Deuce calculator</name>
  <description>The solver of heap games as one HTML file.</description>

  <properties>
    <teavm.version>0.16.0</teavm.version>
    <!-- It is no library, and the simulator's tests drive the page. -->
    <maven.source.skip>true</maven.source.skip>
    <maven.javadoc.skip>true</maven.javadoc.skip>
    <testkit>${project.basedir}/src/test</testkit>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.deuce</groupId>
      <artifactId>deuce-heaps</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.teavm</groupId>
      <artifactId>teavm-classlib</artifactId>
      <version>${teavm.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.teavm</groupId>
      <artifactId>teavm-jso-apis</artifactId>
      <version>${teavm.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <!-- TeaVM's classes mention it, and the compiler warns if it is absent. -->
      <groupId>org.jetbrains</groupId>
      <artifactId>annotations</artifactId>
      <version>23.0.0</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>org.teavm</groupId>
        <artifactId>teavm-maven-plugin</artifactId>
        <version>${teavm.version}</version>
        <executions>
          <execution>
            <phase>process-classes</phase>
            <goals>
              <goal>compile</goal>
            </goals>
            <configuration>
              <mainClass>dev.deuce.calculator.Calculator</mainClass>
              <targetDirectory>${project.basedir}/target</targetDirectory>
              <targetFileName>solver.js</targetFileName>
              <optimizationLevel>ADVANCED</optimizationLevel>
              <minifying>true</minifying>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
        <version>3.1.0</version>
        <executions>
          <execution>
            <id>one-file</id>
            <phase>process-classes</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target>
                <loadfile property="style" srcFile="src/main/page/style.css" encoding="UTF-8"/>
                <loadfile property="worker" srcFile="src/main/page/worker.js" encoding="UTF-8"/>
                <loadfile property="solver" srcFile="target/solver.js" encoding="UTF-8"/>
                <loadresource property="scripts" encoding="UTF-8">
                  <concat binary="true">
                    <sort>
                      <fileset dir="src/main/page/scripts" includes="*.js"/>
                    </sort>
                  </concat>
                </loadresource>
                <loadresource property="notices" encoding="UTF-8">
                  <concat binary="true">
                    <file file="src/main/page/NOTICES.txt"/>
                    <file file="../../../LICENSE"/>
                  </concat>
                </loadresource>
                <copy file="src/main/page/page.html" tofile="target/heaps.html" encoding="UTF-8" overwrite="true">
                  <filterset recurse="false">
                    <filter token="STYLE" value="${style}"/>
                    <filter token="SCRIPTS" value="${scripts}"/>
                    <filter token="SOLVER" value="${solver}"/>
                    <filter token="NOTICES" value="${notices}"/>
                    <filter token="WORKER" value="${worker}"/>
                  </filterset>
                </copy>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
