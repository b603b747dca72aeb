<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent><groupId>org.lodestone</groupId><artifactId>lodestone</artifactId><version>0.1.0</version></parent>
  <artifactId>lodestone-io</artifactId>
  <description>Readers and writers</description>

  <dependencies>
    <dependency><groupId>org.lodestone</groupId><artifactId>lodestone-core</artifactId></dependency>
    <dependency><groupId>de.siegmar</groupId><artifactId>fastcsv</artifactId><version>4.4.0</version></dependency>
  </dependencies>
</project>
