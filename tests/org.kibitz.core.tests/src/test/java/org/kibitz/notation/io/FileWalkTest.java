package org.kibitz.notation.io;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FileWalkTest {
  @TempDir Path folder;

  @Test
  void hiddenAndUnwantedFilesArePassedOver() throws IOException {
    for (String name : List.of("b/c.pdn", "a.pdn", "a.txt", ".d.pdn", ".e/f.pdn", "g.pdn/h.pdn")) {
      create(name);
    }
    assertEquals(List.of("a.pdn", "b/c.pdn", "g.pdn/h.pdn"), found(folder));
  }

  @Test
  void aFolderIsReadOnceAndUnderItsOwnName() throws IOException {
    create("club/2024/a.pdn");
    create("elsewhere/b.pdn");
    link("club/0 latest", "2024");
    link("club/2024/up", "..");
    link("club/self.pdn", "self.pdn");
    link("club/more", "../elsewhere");
    assertEquals(List.of("club/2024/a.pdn", "club/more/b.pdn"), found(folder.resolve("club")));
  }

  @Test
  void linksThatMeetAgainDoNotMultiplyTheWork() throws IOException {
    for (int level = 0; level < 30; level++) {
      create(level + "/a.pdn");
      link(level + "/left", "../" + (level + 1));
      link(level + "/right", "../" + (level + 1));
    }
    assertEquals(30, found(folder.resolve("0")).size());
  }

  private void create(String name) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    Files.createFile(folder.resolve(name));
  }

  private void link(String name, String target) throws IOException {
    Files.createSymbolicLink(folder.resolve(name), Path.of(target));
  }

  private List<String> found(Path path) {
    return FileWalk.find(path, file -> file.toString().endsWith(".pdn"), Assertions::fail).stream()
        .map(file -> folder.relativize(file).toString())
        .toList();
  }
}
