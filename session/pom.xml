<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.tendigit</groupId>
    <artifactId>tendigit</artifactId>
    <version>1.0.0</version>
  </parent>

  <artifactId>session</artifactId>
  <description>A calculator with its files, as every front end works it.</description>

  <properties>
    <maven.javadoc.skip>true</maven.javadoc.skip>
    <maven.source.skip>true</maven.source.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.tendigit</groupId>
      <artifactId>hp25</artifactId>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>dev.tendigit</groupId>
      <artifactId>games</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.tendigit</groupId>
      <artifactId>workshop</artifactId>
    </dependency>
  </dependencies>
</project>
