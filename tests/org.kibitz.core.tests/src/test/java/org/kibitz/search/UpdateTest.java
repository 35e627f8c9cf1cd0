package org.kibitz.search;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Scanner;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.index.SegmentInfos;
import org.apache.lucene.store.Directory;
import org.apache.lucene.store.FSDirectory;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.kibitz.notation.io.FileProblem;

class UpdateTest {
  @TempDir Path folder;
  private Library library;

  @BeforeEach
  void twoFiles() throws IOException {
    library = new Library(folder);
    library.write("a.pdn", Library.game("Ann") + Library.game("Bob"));
    library.write("b.pdn", Library.game("Bob"));
    library.update();
  }

  @AfterEach
  void close() throws IOException {
    library.close();
  }

  @Test
  void onlyChangedFilesAreReadAgain() throws IOException {
    assertEquals(List.of(), library.update().read);
    library.write("b.pdn", Library.game("Cyril") + Library.game("Bob"));
    assertEquals(List.of("b.pdn"), library.update().read);
    assertEquals(List.of("a.pdn#2", "b.pdn#2"), library.words("bob"));
    try (var another = new Library(folder)) {
      assertEquals(List.of(), another.update().read);
      assertEquals(List.of("b.pdn#1"), another.words("cyril"));
    }
  }

  @Test
  void anUpdateOfWordsAloneNeverLeavesOldPositionsInUse() throws IOException {
    Map<String, String> moved = Map.of("pattern", "W28");
    assertEquals(3, library.find("pdn", moved).count());
    library.write("a.pdn", Library.game("Ann").replace("32-28", "31-27"));
    library.index.updateWords(library.files(), library);
    assertEquals(List.of("b.pdn#1"), library.words("bob"));
    assertEquals(1, library.update().find("pdn", moved).count());
  }

  @Test
  void deletedFilesVanish() throws IOException {
    Files.delete(library.games.resolve("a.pdn"));
    assertEquals(List.of("b.pdn#1"), library.update().words("bob"));
  }

  @Test
  void aChangeThatKeepsSizeAndTimeNeverOpensTheWrongGame() throws IOException {
    Hits hits = library.find(Search.forWords("ann")).lists().getFirst();
    assertEquals("Ann", hits.read(0).tags().get("White"));
    Path file = library.games.resolve("a.pdn");
    FileTime time = Files.getLastModifiedTime(file);
    Files.setLastModifiedTime(
        library.write("a.pdn", Library.game("Bob") + Library.game("Ann")), time);
    assertTrue(
        assertThrows(FileProblem.class, () -> hits.read(0)).getMessage().contains("changed"));
    assertEquals(List.of("a.pdn#2"), library.update().words("ann"));
  }

  @Test
  void aBadFileIsReportedEachTimeButReadOnceAndHidesNoOther() throws IOException {
    Path empty = library.write("aa.pdn", "");
    assertEquals(List.of(empty + ": the file is empty"), library.update().failures);
    assertEquals(List.of(empty + ": the file is empty"), library.update().failures);
    assertEquals(List.of(), library.read);
    assertEquals(2, library.words("bob").size());
  }

  @Test
  void damageToAnyFileOfTheIndexGivesTheRightHits() throws IOException {
    var random = new Random(1);
    int count = indexFiles().size();
    for (int round = 0; round < count; round++) {
      List<Path> files = indexFiles();
      Path victim = files.get(round % files.size());
      byte[] bytes = Files.readAllBytes(victim);
      bytes[random.nextInt(bytes.length)] ^= 1 << random.nextInt(Byte.SIZE);
      Files.delete(victim);
      if (round % 3 > 0) {
        Files.write(victim, round % 3 == 1 ? bytes : Arrays.copyOf(bytes, bytes.length / 2));
      }
      try (var another = new Library(folder)) {
        assertEquals(
            List.of("a.pdn#2", "b.pdn#1"), another.update().words("bob"), victim.toString());
        assertEquals(Set.of("a.pdn", "b.pdn"), Set.copyOf(another.read), victim.toString());
      }
    }
  }

  @Test
  void anIndexOfAnotherFormatIsMadeAgain() throws IOException {
    try (var directory = FSDirectory.open(library.cache);
        var writer = new IndexWriter(directory, new IndexWriterConfig())) {
      writer.setLiveCommitData(Map.of("format", "0").entrySet());
    }
    assertEquals(2, library.update().words("bob").size());
    assertEquals(1, library.rebuilt);
  }

  @Test
  void theIndexMayBeDeletedEvenWhileItIsWritten() throws IOException {
    library.write("c.pdn", Library.game("Bob"));
    var once = new AtomicBoolean(true);
    library.index.update(
        library.files(),
        onReading(file -> {
          if (once.getAndSet(false)) {
            Stream.of(library.cache.toFile().listFiles()).forEach(File::delete);
            library.cache.toFile().delete();
          }
        }));
    assertEquals(3, library.words("bob").size());
  }

  @Test
  void aCancelledUpdateNeverShowsHalfAFile() throws IOException {
    library.write("c.pdn", Library.game("Many").repeat(30 * Block.MAX_GAMES));
    var cancelling =
        new UpdateListener() {
          volatile boolean cancelled;

          @Override
          public void reached(long done, long total) {
            cancelled = true;
          }

          @Override
          public boolean isCancelled() {
            return cancelled;
          }

          @Override
          public void failed(IOException failure) {
            throw new AssertionError(failure);
          }
        };
    assertThrows(
        CancellationException.class, () -> library.index.update(library.files(), cancelling));
    assertEquals(List.of(), library.words("many"));
    assertEquals(2, library.words("bob").size());
    assertEquals(List.of("c.pdn"), library.update().read);
    assertEquals(30 * Block.MAX_GAMES, library.words("many").size());
  }

  @Test
  void aSecondProcessIsWaitedForAndItsKillLosesNothing() throws Exception {
    library.read.clear();
    library.write("c.pdn", Library.game("Many").repeat(3 * Block.MAX_GAMES));
    library.write("d.pdn", Library.game("Longest").repeat(3 * Block.MAX_GAMES));
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    Process other =
        new ProcessBuilder(
                java,
                "-cp",
                System.getProperty("java.class.path"),
                Stalling.class.getName(),
                folder.toString())
            .redirectError(ProcessBuilder.Redirect.DISCARD)
            .start();
    try {
      assertEquals("stalled", other.inputReader().readLine());
      var waited = new AtomicBoolean();
      library.index.update(
          library.files(),
          new UpdateListener() {
            @Override
            public void reached(long done, long total) {}

            @Override
            public void failed(IOException failure) {
              throw new AssertionError(failure);
            }

            @Override
            public void waiting() {
              waited.set(true);
              assertEquals(2, assertDoesNotThrow(() -> library.words("bob")).size());
              other.destroyForcibly();
            }

            @Override
            public void reading(Path file) {
              library.reading(file);
            }
          });
      assertTrue(waited.get());
      assertEquals(List.of("c.pdn", "d.pdn"), library.read);
      assertEquals(3 * Block.MAX_GAMES, library.words("many").size());
      try (Directory files = FSDirectory.open(library.cache)) {
        var used = new TreeSet<>(SegmentInfos.readLatestCommit(files).files(true));
        used.addAll(List.of("update.lock", "write.lock"));
        assertEquals(List.copyOf(used), List.of(files.listAll()));
      }
    } finally {
      other.destroyForcibly();
    }
  }

  /** Updates an index, and stops in the middle with the lock held. */
  static final class Stalling {
    public static void main(String[] arguments) throws IOException {
      var library = new Library(Path.of(arguments[0]));
      library.index.update(
          library.files(),
          onReading(file -> {
            if (file.endsWith("d.pdn")) {
              System.out.println("stalled");
              new Scanner(System.in).hasNext();
            }
          }));
    }
  }

  @Test
  void packedFilesAndDealsThatInheritOpenAsTheyDoInTheirFile() throws IOException {
    try (var out = new GZIPOutputStream(Files.newOutputStream(library.games.resolve("c.pbn.gz")))) {
      out.write(
          "[Event \"Spring\"]\n[North \"Ann\"]\n\n[Event \"#\"]\n[North \"Zoe\"]\n".getBytes());
    }
    try (Found found = library.update().find(Search.forWords("spring zoe"))) {
      assertEquals("Spring", found.lists().getFirst().read(0).tags().get("Event"));
      assertEquals(2, found.lists().getFirst().number(0));
    }
  }

  private List<Path> indexFiles() throws IOException {
    try (Stream<Path> files = Files.list(library.cache)) {
      return files.filter(file -> !file.toString().endsWith(".lock")).sorted().toList();
    }
  }

  private static UpdateListener onReading(Consumer<Path> action) {
    return new UpdateListener() {
      @Override
      public void reached(long done, long total) {}

      @Override
      public void failed(IOException failure) {
        throw new AssertionError(failure);
      }

      @Override
      public void reading(Path file) {
        action.accept(file);
      }
    };
  }
}
