<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent><groupId>org.lodestone</groupId><artifactId>lodestone</artifactId><version>0.1.0</version></parent>
  <artifactId>lodestone-io</artifactId>
  <description>Readers and writers</description>

  <dependencies>
    <dependency><groupId>org.lodestone</groupId><artifactId>lodestone-core</artifactId></dependency>
    <dependency><groupId>de.siegmar</groupId><artifactId>fastcsv</artifactId><version>4.4.0</version></dependency>
    <dependency><groupId>com.twelvemonkeys.imageio</groupId><artifactId>imageio-tiff</artifactId><version>3.15.0</version></dependency>
    <dependency><groupId>com.twelvemonkeys.imageio</groupId><artifactId>imageio-webp</artifactId><version>3.15.0</version></dependency>
    <dependency>
      <groupId>gov.nasa.gsfc.heasarc</groupId><artifactId>nom-tam-fits</artifactId><version>1.21.2</version>
      <exclusions>
        <exclusion><groupId>com.github.spotbugs</groupId><artifactId>spotbugs-annotations</artifactId></exclusion>
        <exclusion><groupId>jakarta.annotation</groupId><artifactId>jakarta.annotation-api</artifactId></exclusion>
      </exclusions>
    </dependency>
    <!-- The compiler warns unless it can see the annotations on the FITS classes. -->
    <dependency><groupId>com.github.spotbugs</groupId><artifactId>spotbugs-annotations</artifactId><version>4.9.4</version><scope>provided</scope></dependency>
    <dependency><groupId>io.jhdf</groupId><artifactId>jhdf</artifactId><version>0.13.0</version></dependency>
    <dependency><groupId>us.hebi.matlab.mat</groupId><artifactId>mfl-core</artifactId><version>0.5.15</version></dependency>
    <dependency><groupId>org.apache.commons</groupId><artifactId>commons-compress</artifactId><version>1.28.0</version></dependency>
    <dependency><groupId>io.airlift</groupId><artifactId>aircompressor</artifactId><version>2.0.3</version></dependency>
    <dependency><groupId>org.tukaani</groupId><artifactId>xz</artifactId><version>1.12</version></dependency>
    <dependency><groupId>org.slf4j</groupId><artifactId>slf4j-api</artifactId><version>2.0.20</version></dependency>
    <dependency><groupId>org.slf4j</groupId><artifactId>slf4j-nop</artifactId><version>2.0.20</version><scope>runtime</scope></dependency>
  </dependencies>
</project>
