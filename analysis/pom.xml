<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.jobsift</groupId>
    <artifactId>jobsift</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>jobsift-analysis</artifactId>
  <description>Bytes in, report out: prefixes, blocks, folding, rules, cause and verdict.</description>

  <dependencies>
    <dependency>
      <groupId>io.jobsift</groupId>
      <artifactId>jobsift-schemas</artifactId>
    </dependency>
    <dependency>
      <groupId>io.jobsift</groupId>
      <artifactId>jobsift-config</artifactId>
    </dependency>
    <dependency>
      <groupId>com.google.re2j</groupId>
      <artifactId>re2j</artifactId>
    </dependency>
    <dependency>
      <groupId>org.roaringbitmap</groupId>
      <artifactId>RoaringBitmap</artifactId>
    </dependency>
    <dependency>
      <groupId>net.jqwik</groupId>
      <artifactId>jqwik</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <executions>
          <execution>
            <id>archive-rules</id>
            <phase>compile</phase>
            <goals>
              <goal>java</goal>
            </goals>
            <configuration>
              <mainClass>io.jobsift.analysis.rules.RuleArchive</mainClass>
              <arguments>
                <argument>${project.basedir}/src/main/rules</argument>
                <argument>${project.build.outputDirectory}/io/jobsift/analysis/rules</argument>
              </arguments>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
