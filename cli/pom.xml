<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.jobsift</groupId>
    <artifactId>jobsift</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>jobsift-cli</artifactId>
  <description>Commands and terminal output.</description>

  <dependencies>
    <dependency>
      <groupId>io.jobsift</groupId>
      <artifactId>jobsift-schemas</artifactId>
    </dependency>
    <dependency>
      <groupId>io.jobsift</groupId>
      <artifactId>jobsift-analysis</artifactId>
    </dependency>
    <dependency>
      <groupId>io.jobsift</groupId>
      <artifactId>jobsift-ingest</artifactId>
    </dependency>
    <dependency>
      <groupId>io.jobsift</groupId>
      <artifactId>jobsift-processors</artifactId>
    </dependency>
    <dependency>
      <groupId>io.jobsift</groupId>
      <artifactId>jobsift-search</artifactId>
    </dependency>
    <dependency>
      <groupId>io.jobsift</groupId>
      <artifactId>jobsift-alerts</artifactId>
    </dependency>
    <dependency>
      <groupId>io.jobsift</groupId>
      <artifactId>jobsift-server</artifactId>
    </dependency>
    <dependency>
      <groupId>io.jobsift</groupId>
      <artifactId>jobsift-config</artifactId>
    </dependency>
    <dependency>
      <groupId>io.jobsift</groupId>
      <artifactId>jobsift-stack</artifactId>
    </dependency>
    <dependency>
      <!-- Built first and copied into the release, but never on this class path. -->
      <groupId>io.jobsift</groupId>
      <artifactId>jobsift-searchnode</artifactId>
      <version>${project.version}</version>
      <scope>provided</scope>
      <exclusions>
        <exclusion>
          <groupId>*</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
    </dependency>
    <dependency>
      <groupId>me.tongfei</groupId>
      <artifactId>progressbar</artifactId>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-simple</artifactId>
    </dependency>
    <dependency>
      <groupId>org.awaitility</groupId>
      <artifactId>awaitility</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.microsoft.playwright</groupId>
      <artifactId>playwright</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>io.opentelemetry</groupId>
      <artifactId>opentelemetry-exporter-otlp</artifactId>
      <version>1.54.1</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
        <executions>
          <execution>
            <!-- Lays out target/release, copying only what changed and dropping jars that are no longer used. -->
            <id>lay-out-release</id>
            <phase>package</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target>
                <property name="release" location="${project.build.directory}/release"/>
                <loadfile property="node.jars" srcFile="${project.basedir}/../searchnode/target/classpath"/>
                <!-- New files rather than new content, so that a stack that runs from here keeps the jars it has open. -->
                <delete quiet="true">
                  <fileset dir="${release}" includes="bin/* **/jobsift-*.jar" erroronmissingdir="false"/>
                </delete>
                <sync todir="${release}">
                  <fileset dir="${project.basedir}/src/main/release"/>
                  <mappedresources>
                    <restrict>
                      <path>
                        <pathelement location="${project.build.directory}/${project.build.finalName}.jar"/>
                        <path refid="maven.runtime.classpath"/>
                      </path>
                      <name name="*.jar"/>
                    </restrict>
                    <regexpmapper from="([^/]*)$" to="lib/\1"/>
                  </mappedresources>
                  <mappedresources>
                    <restrict>
                      <path path="${node.jars}"/>
                      <name name="*.jar"/>
                    </restrict>
                    <regexpmapper from="([^/]*)$" to="lib/opensearch/\1"/>
                  </mappedresources>
                  <preserveintarget>
                    <include name="lib/cache/**"/>
                  </preserveintarget>
                </sync>
                <chmod file="${release}/bin/jobsift" perm="755"/>
                <touch file="${project.build.directory}/release.stamp"/>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <!-- The archive and the Debian package. -Dquick leaves them out. -->
      <id>packages</id>
      <activation>
        <property>
          <name>!quick</name>
        </property>
      </activation>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-antrun-plugin</artifactId>
            <executions>
              <execution>
                <id>archive</id>
                <phase>package</phase>
                <goals>
                  <goal>run</goal>
                </goals>
                <configuration>
                  <target>
                    <property name="release" location="${project.build.directory}/release"/>
                    <property name="share" location="${project.build.directory}/share"/>
                    <property name="top" value="jobsift-${project.version}"/>
                    <delete dir="${share}"/>
                    <java classname="io.jobsift.cli.ReleaseFiles" classpathref="maven.runtime.classpath" fork="true"
                        failonerror="true">
                      <arg value="${share}"/>
                    </java>
                    <tar destfile="${project.build.directory}/${top}.tar.gz" compression="gzip" longfile="posix">
                      <tarfileset dir="${release}" prefix="${top}" includes="bin/*" filemode="755"/>
                      <tarfileset dir="${release}" prefix="${top}" includes="lib/**" excludes="lib/cache/**"/>
                      <tarfileset dir="${share}" prefix="${top}/share"/>
                      <tarfileset dir="${maven.multiModuleProjectDirectory}" prefix="${top}"
                          includes="README.md LICENSE docs/** deploy/**">
                        <none>
                          <executable/>
                        </none>
                      </tarfileset>
                      <tarfileset dir="${maven.multiModuleProjectDirectory}" prefix="${top}" includes="deploy/**" filemode="755">
                        <executable/>
                      </tarfileset>
                    </tar>
                  </target>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <groupId>org.vafer</groupId>
            <artifactId>jdeb</artifactId>
            <version>1.15</version>
            <executions>
              <execution>
                <phase>package</phase>
                <goals>
                  <goal>jdeb</goal>
                </goals>
                <configuration>
                  <deb>${project.build.directory}/jobsift_${project.version}_all.deb</deb>
                  <changesOut>${project.build.directory}/jobsift_${project.version}_all.changes</changesOut>
                  <attach>false</attach>
                  <!-- It is nearly all jars, which are compressed already. -->
                  <compression>none</compression>
                  <dataSet>
                    <data>
                      <type>directory</type>
                      <src>${project.build.directory}/release/bin</src>
                      <mapper>
                        <type>perm</type>
                        <prefix>/usr/lib/jobsift/bin</prefix>
                        <filemode>755</filemode>
                      </mapper>
                    </data>
                    <data>
                      <type>directory</type>
                      <src>${project.build.directory}/release/lib</src>
                      <excludes>cache/**</excludes>
                      <mapper>
                        <type>perm</type>
                        <prefix>/usr/lib/jobsift/lib</prefix>
                      </mapper>
                    </data>
                    <data>
                      <type>directory</type>
                      <src>${project.build.directory}/share</src>
                      <mapper>
                        <type>perm</type>
                        <prefix>/usr/share</prefix>
                      </mapper>
                    </data>
                    <data>
                      <type>directory</type>
                      <src>${maven.multiModuleProjectDirectory}</src>
                      <includes>README.md, LICENSE, docs/**, deploy/**</includes>
                      <mapper>
                        <type>perm</type>
                        <prefix>/usr/share/doc/jobsift</prefix>
                      </mapper>
                    </data>
                    <data>
                      <type>directory</type>
                      <src>${maven.multiModuleProjectDirectory}/deploy/systemd</src>
                      <includes>*.service</includes>
                      <mapper>
                        <type>perm</type>
                        <prefix>/lib/systemd/system</prefix>
                      </mapper>
                    </data>
                    <data>
                      <type>directory</type>
                      <src>${maven.multiModuleProjectDirectory}/deploy/slurm</src>
                      <includes>*.service</includes>
                      <mapper>
                        <type>perm</type>
                        <prefix>/lib/systemd/system</prefix>
                      </mapper>
                    </data>
                    <data>
                      <type>directory</type>
                      <src>${maven.multiModuleProjectDirectory}/deploy</src>
                      <includes>jobsift.yaml</includes>
                      <conffile>true</conffile>
                      <mapper>
                        <type>perm</type>
                        <prefix>/etc/jobsift</prefix>
                      </mapper>
                    </data>
                    <data>
                      <type>directory</type>
                      <src>${maven.multiModuleProjectDirectory}/deploy/systemd</src>
                      <includes>*.env</includes>
                      <conffile>true</conffile>
                      <mapper>
                        <type>perm</type>
                        <prefix>/etc/jobsift</prefix>
                        <filemode>600</filemode>
                      </mapper>
                    </data>
                    <data>
                      <type>link</type>
                      <linkName>/usr/bin/jobsift</linkName>
                      <linkTarget>../lib/jobsift/bin/jobsift</linkTarget>
                    </data>
                  </dataSet>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
