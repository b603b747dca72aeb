<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent><groupId>org.lodestone</groupId><artifactId>lodestone</artifactId><version>0.1.0</version></parent>
  <artifactId>lodestone-report</artifactId>
  <description>Results as tables, figures and the page</description>

  <dependencies>
    <dependency><groupId>org.lodestone</groupId><artifactId>lodestone-io</artifactId></dependency>
    <dependency><groupId>tools.jackson.core</groupId><artifactId>jackson-core</artifactId><version>3.3.0</version></dependency>
    <dependency><groupId>gg.jte</groupId><artifactId>jte-runtime</artifactId><version>3.2.5</version></dependency>
    <dependency>
      <groupId>org.webjars.npm</groupId><artifactId>echarts</artifactId><version>5.3.1</version><scope>runtime</scope>
      <exclusions><exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion></exclusions>
    </dependency>
    <!-- Publication files. JFreeChart is under the LGPL, and so stays a separate, unmodified jar. -->
    <dependency><groupId>org.jfree</groupId><artifactId>jfreechart</artifactId><version>1.5.6</version></dependency>
    <dependency>
      <groupId>org.apache.xmlgraphics</groupId><artifactId>batik-svggen</artifactId><version>1.20</version>
      <exclusions><exclusion><groupId>xml-apis</groupId><artifactId>*</artifactId></exclusion></exclusions>
    </dependency>
    <dependency><groupId>org.apache.pdfbox</groupId><artifactId>pdfbox</artifactId><version>3.0.8</version></dependency>
    <dependency><groupId>de.rototor.pdfbox</groupId><artifactId>graphics2d</artifactId><version>3.0.5</version></dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>gg.jte</groupId>
        <artifactId>jte-maven-plugin</artifactId>
        <version>3.2.5</version>
        <configuration>
          <sourceDirectory>${project.basedir}/src/main/jte</sourceDirectory>
          <contentType>Html</contentType>
          <trimControlStructures>true</trimControlStructures>
          <packageName>org.lodestone.report.page.templates</packageName>
        </configuration>
        <executions><execution><phase>generate-sources</phase><goals><goal>generate</goal></goals></execution></executions>
      </plugin>
    </plugins>
  </build>
</project>
