package org.kibitz.bridge.annotate;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.kibitz.bridge.annotate.Samples.BOARD;
import static org.kibitz.bridge.annotate.Samples.annotate;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.kibitz.notation.io.Progress;

/** A process that is killed while it rewrites a folder loses nothing, and is tidied up after. */
class KilledRunTest {
  private static final String TEXT = (BOARD + "\n").repeat(300);

  @TempDir Path folder;

  /** Annotates a folder, and stands still for good in the middle of its second file. */
  public static void main(String[] arguments) {
    annotateFolder(
        Path.of(arguments[0]),
        (done, total) -> {
          while (done > total * 0.9) {
            System.out.println("standing");
            LockSupport.park();
          }
        });
  }

  private static void annotateFolder(Path folder, Progress progress) {
    new Annotator(AnnotateOptions.DEFAULT, 1, System.err::println)
        .inPlace(
            Annotator.files(List.of(folder), Throwable::printStackTrace),
            Throwable::printStackTrace,
            progress);
  }

  private Set<String> names() {
    return Set.of(folder.toFile().list());
  }

  @Test
  void eachFileIsOldOrNewAndTheNextRunRemovesTheDraft() throws IOException {
    Path first = Files.writeString(folder.resolve("a.pbn"), TEXT);
    Path second = Files.writeString(folder.resolve("b.pbn"), TEXT);
    Process run =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                System.getProperty("java.class.path"),
                KilledRunTest.class.getName(),
                folder.toString())
            .start();
    try {
      assertEquals("standing", run.inputReader().readLine());
    } finally {
      run.destroyForcibly().onExit().join();
    }
    assertEquals(annotate(TEXT), Files.readString(first));
    assertEquals(TEXT, Files.readString(second));
    assertTrue(names().stream().anyMatch(name -> name.endsWith(".tmp")), names()::toString);

    annotateFolder(folder, Progress.NONE);
    assertEquals(annotate(TEXT), Files.readString(second));
    assertEquals(Set.of("a.pbn", "b.pbn"), names());
  }
}
