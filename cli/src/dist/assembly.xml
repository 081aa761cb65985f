<?xml version="1.0" encoding="UTF-8"?>
<!-- The installed product. A quick build lays it out in a folder; a full one packs it. -->
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
          xsi:schemaLocation="http://maven.apache.org/ASSEMBLY/2.2.0 https://maven.apache.org/xsd/assembly-2.2.0.xsd">
  <id>dist</id>
  <includeBaseDirectory>${archive.has.base}</includeBaseDirectory>

  <files>
    <file>
      <source>src/dist/THIRD-PARTY.txt</source>
    </file>
  </files>
  <fileSets>
    <fileSet>
      <directory>src/dist/bin</directory>
      <outputDirectory>bin</outputDirectory>
      <fileMode>0755</fileMode>
    </fileSet>
    <fileSet>
      <directory>src/dist/libexec</directory>
      <outputDirectory>libexec</outputDirectory>
    </fileSet>
    <fileSet>
      <directory>${project.build.directory}/share</directory>
      <outputDirectory>share</outputDirectory>
    </fileSet>
    <fileSet>
      <directory>..</directory>
      <outputDirectory>.</outputDirectory>
      <includes>
        <include>README.md</include>
        <include>CHANGELOG.md</include>
        <include>LICENSE</include>
        <include>tendigit.d.ts</include>
        <include>docs/**</include>
        <include>examples/**</include>
        <include>features/suite/**</include>
        <include>features/recordings/README.md</include>
      </includes>
      <excludes>
        <exclude>examples/*/target/**</exclude>
      </excludes>
    </fileSet>
  </fileSets>

  <!-- Only script, test, repl and play have lib/on-demand on their class path. Everything else, a new model too, goes in lib. -->
  <dependencySets>
    <dependencySet>
      <outputDirectory>lib</outputDirectory>
      <outputFileNameMapping>${artifact.artifactId}.${artifact.extension}</outputFileNameMapping>
      <excludes>
        <exclude>org.graalvm.*:*</exclude>
        <exclude>io.cucumber:*</exclude>
        <exclude>org.jline:*</exclude>
        <exclude>org.picocontainer:*</exclude>
        <exclude>org.apiguardian:*</exclude>
      </excludes>
    </dependencySet>
    <dependencySet>
      <outputDirectory>lib/on-demand</outputDirectory>
      <outputFileNameMapping>${artifact.artifactId}.${artifact.extension}</outputFileNameMapping>
      <includes>
        <include>org.graalvm.*:*</include>
        <include>io.cucumber:*</include>
        <include>org.jline:*</include>
        <include>org.picocontainer:*</include>
        <include>org.apiguardian:*</include>
      </includes>
      <excludes>
        <exclude>*:*:pom</exclude>
      </excludes>
    </dependencySet>
  </dependencySets>
</assembly>
