<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent><groupId>org.lodestone</groupId><artifactId>lodestone</artifactId><version>0.1.0</version></parent>
  <artifactId>lodestone-spark</artifactId>
  <description>The same commands, through spark-submit</description>

  <properties>
    <maven.install.skip>true</maven.install.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.lodestone</groupId><artifactId>lodestone-cli</artifactId>
      <exclusions><exclusion><groupId>org.slf4j</groupId><artifactId>*</artifactId></exclusion></exclusions>
    </dependency>
    <dependency><groupId>org.apache.spark</groupId><artifactId>spark-core_2.13</artifactId><version>4.3.0</version><scope>provided</scope></dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <argLine>${test.options} --add-opens=java.base/java.lang=ALL-UNNAMED --add-opens=java.base/java.lang.invoke=ALL-UNNAMED --add-opens=java.base/java.nio=ALL-UNNAMED --add-opens=java.base/java.util=ALL-UNNAMED --add-opens=java.base/sun.nio.ch=ALL-UNNAMED --add-opens=java.base/jdk.internal.ref=ALL-UNNAMED</argLine>
          <environmentVariables><SPARK_LOCAL_IP>127.0.0.1</SPARK_LOCAL_IP><SPARK_LOCAL_HOSTNAME>127.0.0.1</SPARK_LOCAL_HOSTNAME></environmentVariables>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
        <version>3.6.2</version>
        <executions>
          <execution>
            <goals><goal>shade</goal></goals>
            <configuration>
              <outputFile>${project.build.directory}/lodestone-spark.jar</outputFile>
              <createDependencyReducedPom>false</createDependencyReducedPom>
              <!-- JFreeChart is LGPL, and stays a jar of its own. `lodestone report` draws a Spark run's figures. -->
              <artifactSet><excludes>
                <exclude>org.jfree:*</exclude><exclude>org.apache.xmlgraphics:*</exclude><exclude>*.pdfbox:*</exclude><exclude>xml-apis:*</exclude>
              </excludes></artifactSet>
              <filters><filter><artifact>*:*</artifact><excludes>
                <exclude>**/module-info.class</exclude><exclude>META-INF/MANIFEST.MF</exclude><exclude>META-INF/*.SF</exclude><exclude>META-INF/*.RSA</exclude>
              </excludes></filter></filters>
              <transformers>
                <transformer implementation="org.apache.maven.plugins.shade.resource.ServicesResourceTransformer"/>
                <transformer implementation="org.apache.maven.plugins.shade.resource.ApacheNoticeResourceTransformer"/>
                <transformer implementation="org.apache.maven.plugins.shade.resource.ManifestResourceTransformer">
                  <mainClass>org.lodestone.spark.LodestoneOnSpark</mainClass>
                  <!-- TwelveMonkeys reads these of its packages. -->
                  <manifestEntries>
                    <Implementation-Vendor>Lodestone</Implementation-Vendor>
                    <Implementation-Version>${project.version}</Implementation-Version>
                  </manifestEntries>
                </transformer>
              </transformers>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- -Dspark.jars=DIR copies Spark's own jars there, which is enough to start a cluster for testing. -->
    <profile>
      <id>spark-jars</id>
      <activation><property><name>spark.jars</name></property></activation>
      <build><plugins><plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <id>lib</id>
            <configuration>
              <includeScope>test</includeScope>
              <excludeGroupIds>org.lodestone,com.twelvemonkeys,org.junit,net.jqwik,org.assertj</excludeGroupIds>
              <outputDirectory>${spark.jars}</outputDirectory>
            </configuration>
          </execution>
        </executions>
      </plugin></plugins></build>
    </profile>
  </profiles>
</project>
