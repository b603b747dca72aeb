<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent><groupId>org.lodestone</groupId><artifactId>lodestone</artifactId><version>0.1.0</version></parent>
  <artifactId>lodestone-cli</artifactId>
  <description>The lodestone command</description>

  <dependencies>
    <dependency><groupId>org.lodestone</groupId><artifactId>lodestone-report</artifactId></dependency>
    <dependency><groupId>info.picocli</groupId><artifactId>picocli</artifactId><version>4.7.7</version></dependency>
    <dependency><groupId>com.tngtech.archunit</groupId><artifactId>archunit</artifactId><version>1.5.1</version><scope>test</scope></dependency>
    <dependency>
      <groupId>org.seleniumhq.selenium</groupId><artifactId>selenium-chrome-driver</artifactId><version>4.53.0</version><scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <finalName>lodestone</finalName>
    <resources>
      <resource><directory>src/main/resources</directory><filtering>true</filtering></resource>
    </resources>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <archive>
            <manifest>
              <mainClass>org.lodestone.cli.Lodestone</mainClass>
              <addClasspath>true</addClasspath>
              <classpathPrefix>lib/</classpathPrefix>
            </manifest>
          </archive>
        </configuration>
      </plugin>
      <plugin><artifactId>maven-dependency-plugin</artifactId></plugin>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <executions>
          <execution>
            <id>list-classes</id><phase>package</phase><goals><goal>exec</goal></goals>
            <configuration>
              <executable>${jdk.bin}java</executable>
              <arguments>
                <argument>@src/main/jvm.options</argument>
                <argument>-XX:DumpLoadedClassList=target/classes.lst</argument>
                <argument>--class-path=target/lodestone.jar</argument>
                <argument>org.lodestone.cli.Rehearsal</argument>
                <argument>target/rehearsal</argument>
              </arguments>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
