<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.deuce</groupId>
    <artifactId>deuce-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>deuce-simulator</artifactId>
  <name>Deuce simulator</name>
  <description>The referee, experiments and the command line.</description>

  <properties>
    <cli.jar>${project.basedir}/target/deuce.jar</cli.jar>
    <exported.source>dev/deuce/simulator/export/source</exported.source>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.deuce</groupId>
      <artifactId>deuce-codings</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-math3</artifactId>
    </dependency>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-rng-simple</artifactId>
      <version>1.7</version>
    </dependency>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-csv</artifactId>
      <version>1.14.1</version>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
    </dependency>
    <dependency>
      <groupId>org.yaml</groupId>
      <artifactId>snakeyaml</artifactId>
      <version>2.7</version>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
      <version>4.7.7</version>
      <optional>true</optional>
    </dependency>
    <dependency>
      <groupId>me.tongfei</groupId>
      <artifactId>progressbar</artifactId>
      <version>0.10.2</version>
      <optional>true</optional>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <version>1.5.1</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>src/main/resources</directory>
      </resource>
      <!-- The export makes its file from these sources. -->
      <resource>
        <directory>${project.basedir}/../core/src/main/java</directory>
        <targetPath>${exported.source}</targetPath>
        <includes>
          <include>**/channel/*.java</include>
          <include>**/coding/*.java</include>
          <include>**/Rates.java</include>
        </includes>
      </resource>
      <resource>
        <directory>${project.basedir}/../codings/src/main/java</directory>
        <targetPath>${exported.source}</targetPath>
        <includes>
          <include>dev/**/*.java</include>
        </includes>
      </resource>
      <resource>
        <directory>src/main/java</directory>
        <targetPath>${exported.source}</targetPath>
        <includes>
          <include>**/ContestPlayer.java</include>
          <include>**/Tokens.java</include>
        </includes>
      </resource>
    </resources>
    <plugins>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
        <executions>
          <execution>
            <goals>
              <goal>shade</goal>
            </goals>
            <configuration>
              <outputFile>${cli.jar}</outputFile>
              <transformers>
                <transformer implementation="org.apache.maven.plugins.shade.resource.ServicesResourceTransformer"/>
                <transformer implementation="org.apache.maven.plugins.shade.resource.ManifestResourceTransformer">
                  <mainClass>dev.deuce.simulator.cli.Main</mainClass>
                  <manifestEntries>
                    <Enable-Native-Access>ALL-UNNAMED</Enable-Native-Access>
                  </manifestEntries>
                </transformer>
              </transformers>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
