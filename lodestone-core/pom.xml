<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent><groupId>org.lodestone</groupId><artifactId>lodestone</artifactId><version>0.1.0</version></parent>
  <artifactId>lodestone-core</artifactId>
  <description>The science: layers, spectra, patches and Ising models</description>

  <dependencies>
    <dependency><groupId>org.apache.commons</groupId><artifactId>commons-numbers-gamma</artifactId><version>1.3</version></dependency>
    <dependency><groupId>org.apache.commons</groupId><artifactId>commons-rng-simple</artifactId><version>1.7</version></dependency>
    <dependency><groupId>org.apache.commons</groupId><artifactId>commons-rng-sampling</artifactId><version>1.7</version></dependency>
    <dependency><groupId>org.apache.commons</groupId><artifactId>commons-statistics-distribution</artifactId><version>1.2</version></dependency>
    <dependency><groupId>org.ejml</groupId><artifactId>ejml-ddense</artifactId><version>0.46.1</version></dependency>
    <dependency>
      <groupId>com.github.wendykierp</groupId><artifactId>JTransforms</artifactId><version>3.2</version><scope>test</scope>
      <exclusions><exclusion><groupId>junit</groupId><artifactId>junit</artifactId></exclusion></exclusions>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <!-- Tests tagged "kernel" run again at each vector width. A width that the processor lacks is emulated. -->
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <executions>
          <execution>
            <id>128-bit</id>
            <goals><goal>test</goal></goals>
            <configuration><groups>kernel</groups><reportNameSuffix>128</reportNameSuffix><systemPropertyVariables><lodestone.vectorBits>128</lodestone.vectorBits></systemPropertyVariables></configuration>
          </execution>
          <execution>
            <id>256-bit</id>
            <goals><goal>test</goal></goals>
            <configuration><groups>kernel</groups><reportNameSuffix>256</reportNameSuffix><systemPropertyVariables><lodestone.vectorBits>256</lodestone.vectorBits></systemPropertyVariables></configuration>
          </execution>
          <execution>
            <id>512-bit</id>
            <goals><goal>test</goal></goals>
            <configuration><groups>kernel</groups><reportNameSuffix>512</reportNameSuffix><systemPropertyVariables><lodestone.vectorBits>512</lodestone.vectorBits></systemPropertyVariables></configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
