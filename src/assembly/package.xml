<?xml version="1.0" encoding="UTF-8"?>
<!-- The release archive: the built application with the launcher, under one folder. -->
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0"
          xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
          xsi:schemaLocation="http://maven.apache.org/ASSEMBLY/2.2.0 https://maven.apache.org/xsd/assembly-2.2.0.xsd">
  <id>package</id>
  <formats>
    <format>tar.gz</format>
  </formats>
  <fileSets>
    <fileSet>
      <directory>${project.basedir}</directory>
      <outputDirectory>.</outputDirectory>
      <includes>
        <include>shortline</include>
        <include>launcher/**</include>
        <include>load/**</include>
        <include>deploy/**</include>
        <include>docs/**</include>
        <include>README.md</include>
        <include>LICENSE*</include>
      </includes>
    </fileSet>
    <fileSet>
      <directory>${project.build.directory}/quarkus-app</directory>
      <outputDirectory>app</outputDirectory>
    </fileSet>
  </fileSets>
</assembly>
