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
      <directory>${project.build.directory}/share</directory>
      <outputDirectory>share</outputDirectory>
    </fileSet>
    <fileSet>
      <directory>..</directory>
      <outputDirectory>.</outputDirectory>
      <includes>
        <include>README.md</include>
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

  <dependencySets>
    <dependencySet>
      <outputDirectory>lib</outputDirectory>
      <outputFileNameMapping>${artifact.artifactId}.${artifact.extension}</outputFileNameMapping>
      <includes>
        <include>dev.tendigit:*</include>
        <include>info.picocli:*</include>
        <include>com.fasterxml.jackson.core:*</include>
        <include>org.jsoup:*</include>
        <include>org.ow2.asm:*</include>
      </includes>
    </dependencySet>
    <dependencySet>
      <outputDirectory>lib/on-demand</outputDirectory>
      <outputFileNameMapping>${artifact.artifactId}.${artifact.extension}</outputFileNameMapping>
      <excludes>
        <exclude>dev.tendigit:*</exclude>
        <exclude>info.picocli:*</exclude>
        <exclude>com.fasterxml.jackson.core:*</exclude>
        <exclude>org.jsoup:*</exclude>
        <exclude>org.ow2.asm:*</exclude>
        <exclude>*:*:pom</exclude>
      </excludes>
    </dependencySet>
  </dependencySets>
</assembly>
