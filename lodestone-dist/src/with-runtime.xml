<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>with-runtime</id>
  <formats><format>tar.gz</format></formats>
  <componentDescriptors><componentDescriptor>src/contents.xml</componentDescriptor></componentDescriptors>
  <fileSets>
    <fileSet>
      <directory>target/runtime</directory><outputDirectory>runtime</outputDirectory><fileMode>0755</fileMode>
    </fileSet>
  </fileSets>
</assembly>
