<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>portable</id>
  <formats><format>zip</format></formats>
  <componentDescriptors><componentDescriptor>src/contents.xml</componentDescriptor></componentDescriptors>
</assembly>
