<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.jobsift</groupId>
    <artifactId>jobsift</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>jobsift-stack</artifactId>
  <description>Wires the roles together, embeds a broker and a search node, and examines a set-up.</description>

  <dependencies>
    <dependency>
      <groupId>io.jobsift</groupId>
      <artifactId>jobsift-ingest</artifactId>
    </dependency>
    <dependency>
      <groupId>io.jobsift</groupId>
      <artifactId>jobsift-config</artifactId>
    </dependency>
    <dependency>
      <groupId>io.jobsift</groupId>
      <artifactId>jobsift-storage</artifactId>
    </dependency>
    <dependency>
      <groupId>io.jobsift</groupId>
      <artifactId>jobsift-analysis</artifactId>
    </dependency>
    <dependency>
      <groupId>io.jobsift</groupId>
      <artifactId>jobsift-processors</artifactId>
    </dependency>
    <dependency>
      <groupId>io.jobsift</groupId>
      <artifactId>jobsift-search</artifactId>
    </dependency>
    <dependency>
      <groupId>io.jobsift</groupId>
      <artifactId>jobsift-alerts</artifactId>
    </dependency>
    <dependency>
      <groupId>io.jobsift</groupId>
      <artifactId>jobsift-server</artifactId>
    </dependency>
    <dependency>
      <groupId>org.apache.kafka</groupId>
      <artifactId>kafka_2.13</artifactId>
    </dependency>
    <dependency>
      <groupId>org.apache.kafka</groupId>
      <artifactId>kafka-metadata</artifactId>
      <version>${kafka.version}</version>
    </dependency>
    <dependency>
      <groupId>org.apache.kafka</groupId>
      <artifactId>kafka-server</artifactId>
      <version>${kafka.version}</version>
    </dependency>
    <dependency>
      <groupId>org.apache.kafka</groupId>
      <artifactId>kafka-server-common</artifactId>
      <version>${kafka.version}</version>
    </dependency>
    <dependency>
      <groupId>org.apache.kafka</groupId>
      <artifactId>kafka-raft</artifactId>
      <version>${kafka.version}</version>
    </dependency>
    <dependency>
      <groupId>io.micrometer</groupId>
      <artifactId>micrometer-registry-prometheus</artifactId>
    </dependency>
  </dependencies>
</project>
