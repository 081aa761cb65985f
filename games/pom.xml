<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.tendigit</groupId>
    <artifactId>tendigit</artifactId>
    <version>1.0.0</version>
  </parent>

  <artifactId>games</artifactId>
  <description>Mastermind and Blackbox: rules, solvers, and the calculator programs that play them.</description>

  <properties>
    <!-- The solvers' tests run long enough for the optimising compiler. -->
    <test.jit></test.jit>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.tendigit</groupId>
      <artifactId>core</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.tendigit</groupId>
      <artifactId>hp29c</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.tendigit</groupId>
      <artifactId>hp65</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.tendigit</groupId>
      <artifactId>hp67</artifactId>
    </dependency>
  </dependencies>
</project>
