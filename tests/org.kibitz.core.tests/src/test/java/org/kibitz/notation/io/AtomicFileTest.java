package org.kibitz.notation.io;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Writing never puts what a file held at risk. */
class AtomicFileTest {
  @TempDir Path folder;

  private long files() throws IOException {
    try (Stream<Path> all = Files.list(folder)) {
      return all.count();
    }
  }

  @Test
  void withoutACommitNothingChangesAndNothingIsLeft() throws IOException {
    Path file = Files.writeString(folder.resolve("a"), "old");
    try (var atomic = new AtomicFile(file)) {
      atomic.out().write(new byte[100_000]);
    }
    assertEquals("old", Files.readString(file));
    assertEquals(1, files());
  }

  @Test
  void aLinkAndThePermissionsSurvive() throws IOException {
    Path file = Files.writeString(folder.resolve("a"), "old");
    var permissions = PosixFilePermissions.fromString("rw-r-----");
    Files.setPosixFilePermissions(file, permissions);
    Path link = Files.createSymbolicLink(folder.resolve("link"), file);
    AtomicFile.write(link, new byte[] {'n'});
    assertTrue(Files.isSymbolicLink(link));
    assertEquals("n", Files.readString(file));
    assertEquals(permissions, Files.getPosixFilePermissions(file));
  }

  @Test
  void aFileThatChangedMeanwhileIsKept() throws IOException {
    Path file = Files.writeString(folder.resolve("a"), "old");
    Stamp before = Stamp.of(file);
    try (var atomic = new AtomicFile(file)) {
      Files.writeString(file, "edited");
      assertThrows(FileProblem.class, () -> atomic.commitIfStill(before));
    }
    assertEquals("edited", Files.readString(file));
    assertEquals(1, files());
  }
}
