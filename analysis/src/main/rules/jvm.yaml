version: 1
reference: https://docs.oracle.com/en/java/javase/17/troubleshoot/
rules:
  - id: jvm.memory
    role: cause
    kind: host-memory
    match: 'java\.lang\.OutOfMemoryError|There is insufficient memory for the Java Runtime|Could not reserve enough space for .*(?:object heap|code cache)|Native memory allocation \(\w+\) failed'
    unless: 'unable to create (?:new )?native thread|OnOutOfMemoryError'
    title: The JVM ran out of memory
    advice: Set -Xmx to about four fifths of the job's memory, and raise both if the heap was full.
    examples:
      - 'Exception in thread "main" java.lang.OutOfMemoryError: Java heap space'

  - id: jvm.threads
    role: cause
    kind: environment
    match: 'unable to create (?:new )?native thread'
    title: The JVM could not start a thread
    advice: Check ulimit -u, and set -XX:ActiveProcessorCount to the job's cores.
    examples:
      - 'java.lang.OutOfMemoryError: unable to create native thread: possibly out of memory or process/resource limits reached'

  - id: jvm.fault
    role: cause
    kind: crash
    match: 'A fatal error has been detected by the Java Runtime Environment'
    title: The JVM crashed
    advice: The "Problematic frame" below and the hs_err_pid file name the native library at fault.
    examples:
      - '# A fatal error has been detected by the Java Runtime Environment:'

  - id: jvm.class-path
    role: cause
    kind: environment
    match: 'java\.lang\.(?:UnsupportedClassVersionError|NoClassDefFoundError|UnsatisfiedLinkError|NoSuchMethodError)|Could not find or load main class|Unable to access jarfile|Could not create the Java Virtual Machine'
    survived: warning
    title: Java could not load the program
    advice: Check the Java version, the class path and the JVM options.
    examples:
      - 'Error: Unable to access jarfile tool.jar'

  - id: jvm.uncaught
    role: cause
    kind: application
    match: 'Exception in thread "main" |Job aborted due to stage failure'
    specificity: low
    title: The Java program stopped on an exception
    advice: The last "Caused by" line gives the root reason.
    examples:
      - 'Exception in thread "main" java.lang.IllegalStateException: no reads in input'

  - id: jvm.chatter
    role: noise
    match: 'Picked up (?:_JAVA_OPTIONS|JAVA_TOOL_OPTIONS)|Unable to load native-hadoop library|SLF4J: (?:Failed to load class|Defaulting to|Class path contains)|WARNING: .*[Ii]llegal reflective access|log4j:WARN |Cannot use file \S*hsperfdata\S* because it is locked|VM warning: (?:Insufficient space for shared memory file|Ignoring option|ignoring option|Options -Xverify)|ERROR StatusLogger (?:No [Ll]og4j|Log4j2 could not find)|Couldn''t flush (?:user|system) prefs|ERROR StatusLogger Reconfiguration failed'
    title: Java's start-up remarks
    examples:
      - 'SLF4J: Failed to load class "org.slf4j.impl.StaticLoggerBinder".'

  - id: jvm.no-main-class
    role: cause
    kind: application
    match: '^no main manifest attribute, in '
    title: The jar names no class to run
    advice: >-
      Run it with -cp and the name of its main class, or use the jar that bundles one.
    examples:
      - 'no main manifest attribute, in tool.jar'
