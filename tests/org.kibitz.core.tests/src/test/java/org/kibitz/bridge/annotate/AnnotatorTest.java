package org.kibitz.bridge.annotate;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertLinesMatch;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.kibitz.bridge.annotate.Samples.BOARD;
import static org.kibitz.bridge.annotate.Samples.annotate;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.kibitz.notation.io.Progress;

class AnnotatorTest {
  @TempDir Path folder;

  private final List<String> failures = new ArrayList<>();
  private final Annotator annotator = new Annotator(AnnotateOptions.DEFAULT, 2, note -> {});

  private Annotator.Summary inPlace(Progress progress) {
    Consumer<IOException> failed = failure -> failures.add(failure.getMessage());
    return annotator.inPlace(Annotator.files(List.of(folder), failed), failed, progress);
  }

  private Path write(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    return Files.writeString(folder.resolve(name), text);
  }

  private long entries() throws IOException {
    try (Stream<Path> all = Files.list(folder)) {
      return all.count();
    }
  }

  @Test
  void aTreeIsAnnotatedOnceAndASecondRunTouchesNothing() throws IOException {
    String late = annotate(BOARD) + "\n" + BOARD;
    Path deep = write("a/b/deep.PBN", late);
    Path top = write("top.pbn", BOARD);
    Path other = write("notes.txt", BOARD);
    assertEquals(new Annotator.Summary(3, 2, 1, 2), inPlace(Progress.NONE));
    assertEquals(annotate(late), Files.readString(deep));
    assertEquals(BOARD, Files.readString(other));

    FileTime longAgo = FileTime.fromMillis(1_000_000);
    Files.setLastModifiedTime(top, longAgo);
    Files.setLastModifiedTime(folder, longAgo);
    assertEquals(new Annotator.Summary(3, 0, 0, 0), inPlace(Progress.NONE));
    assertEquals(longAgo, Files.getLastModifiedTime(top));
    assertEquals(longAgo, Files.getLastModifiedTime(folder));
  }

  @Test
  void linksAndPermissionsSurvive() throws IOException {
    assumeTrue(folder.getFileSystem().supportedFileAttributeViews().contains("posix"));
    Path real = write("real.pbn", BOARD);
    var permissions = PosixFilePermissions.fromString("rw-r-----");
    Files.setPosixFilePermissions(real, permissions);
    Path link = Files.createSymbolicLink(folder.resolve("link.pbn"), real);
    assertEquals(1, inPlace(Progress.NONE).filesRewritten());
    assertEquals(List.of(), failures);
    assertTrue(Files.isSymbolicLink(link));
    assertEquals(permissions, Files.getPosixFilePermissions(real));
    assertEquals(annotate(BOARD), Files.readString(real));
  }

  @Test
  void aFileThatChangedMeanwhileIsNotOverwritten() throws IOException {
    Path file = write("busy.pbn", BOARD);
    inPlace((done, total) -> {
      try {
        Files.writeString(file, "{edited}");
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    });
    assertEquals("{edited}", Files.readString(file));
    assertTrue(failures.getFirst().contains("changed meanwhile"), failures.toString());
    assertEquals(1, entries());
  }

  @Test
  void cancellingLeavesTheFileAndNoDraft() throws IOException {
    String text = (BOARD + "\n").repeat(3);
    Path file = write("long.pbn", text);
    var started = new AtomicBoolean();
    Progress progress = (done, total) -> started.set(true);
    assertThrows(
        CancellationException.class, () -> inPlace(progress.orCancelledWhen(started::get)));
    assertEquals(text, Files.readString(file));
    assertEquals(1, entries());
  }

  @Test
  void gzipStaysGzipAndBadFilesStopNoOther() throws IOException {
    var packed = new ByteArrayOutputStream();
    String text = (BOARD + "\n").repeat(500);
    try (var out = new GZIPOutputStream(packed)) {
      out.write(text.getBytes(StandardCharsets.UTF_16));
    }
    byte[] cut = Arrays.copyOf(packed.toByteArray(), packed.size() - 12);
    Files.write(folder.resolve("a.pbn"), cut);
    write("b.pbn", "pn|a,b,c,d|md|1|");
    Files.write(folder.resolve("c.pbn"), packed.toByteArray());
    assertEquals(1, inPlace(Progress.NONE).filesRewritten());
    assertLinesMatch(List.of(".*a.pbn: the gzip data.*", ".*b.pbn: not PBN.*"), failures);
    assertArrayEquals(cut, Files.readAllBytes(folder.resolve("a.pbn")));
    try (var in = new GZIPInputStream(Files.newInputStream(folder.resolve("c.pbn")))) {
      assertArrayEquals(annotate(text).getBytes(StandardCharsets.UTF_16), in.readAllBytes());
    }
    assertEquals(3, entries());
  }
}
