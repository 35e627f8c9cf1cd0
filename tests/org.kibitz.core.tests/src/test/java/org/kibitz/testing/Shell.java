package org.kibitz.testing;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Runs the command line in a process of its own, from a shell script. */
public final class Shell {
  private Shell() {}

  /** Whether a program is on the path. */
  public static boolean has(String program) {
    return Stream.of(System.getenv("PATH").split(File.pathSeparator))
        .anyMatch(folder -> Files.isExecutable(Path.of(folder, program)));
  }

  /** Writes a script that runs in a folder, with per-user folders there and {@code kibitz}. */
  public static Path script(Path folder, String text) throws IOException {
    Path command = Files.createDirectories(folder.resolve(".bin")).resolve("kibitz");
    Files.writeString(
        command,
        """
        #!/bin/sh
        echo $$ > .pid
        exec '%s/bin/java' --enable-native-access=ALL-UNNAMED -XX:TieredStopAtLevel=1 \\
          -XX:+UseSerialGC $KIBITZ_JAVA_OPTS -cp '%s' org.kibitz.cli.Main "$@"
        """
            .formatted(System.getProperty("java.home"), System.getProperty("java.class.path")));
    command.toFile().setExecutable(true);
    return Files.writeString(
        folder.resolve(".script"),
        """
        cd '%s'
        unset NO_COLOR
        export PATH="$PWD/.bin:$PATH" XDG_CONFIG_HOME="$PWD/.config" XDG_CACHE_HOME="$PWD/.cache"
        export LC_ALL=C.UTF-8
        %s
        """
            .formatted(folder, text));
  }

  /** Runs a script and returns all that it printed, on either stream. */
  public static String run(Path folder, String text) throws IOException {
    Process process =
        new ProcessBuilder("sh", script(folder, text).toString()).redirectErrorStream(true).start();
    process.getOutputStream().close();
    return new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
  }
}
