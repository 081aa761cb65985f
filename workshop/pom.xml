<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.tendigit</groupId>
    <artifactId>tendigit</artifactId>
    <version>1.0.0</version>
  </parent>

  <artifactId>workshop</artifactId>
  <description>What reasons about programs: the checker and the profile.</description>

  <properties>
    <!-- Two Java processes share the test classes. -->
    <forkCount>2</forkCount>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.tendigit</groupId>
      <artifactId>formats</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.tendigit</groupId>
      <artifactId>games</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.tendigit</groupId>
      <artifactId>hp25</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
