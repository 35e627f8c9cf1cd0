package org.kibitz.notation.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A file gives the same text however it was saved. */
class SourceTest {
  private static final String WESTERN = "[White \"Hervé Müller\"]\n[Site \"Besançon\"]\n";
  private static final String RUSSIAN =
      "[White \"Абациев Николай\"]\n[Site \"Москва, чемпионат\"]\n";

  @TempDir Path folder;

  private Path write(byte[] content) throws IOException {
    return Files.write(folder.resolve("games.pdn"), content);
  }

  private static String text(Path file, Charset named) throws IOException {
    try (Source source = Source.open(file, named, Progress.NONE);
        ByteWindow window = source.window(0, Progress.NONE)) {
      while (window.slide(0)) {
        assertEquals(0, window.bytes()[window.limit()]);
      }
      return source.decode(window.bytes(), 0, window.limit());
    }
  }

  private static byte[] gzip(byte[] content) throws IOException {
    var packed = new ByteArrayOutputStream();
    try (var out = new GZIPOutputStream(packed)) {
      out.write(content);
    }
    return packed.toByteArray();
  }

  private String refusal(byte[] content) throws IOException {
    Path file = write(content);
    return assertThrows(FileProblem.class, () -> text(file, null))
        .getMessage()
        .substring(file.toString().length());
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE"})
  void aByteOrderMarkNamesTheCharacterSetAndIsNoText(String name) throws IOException {
    String text = (RUSSIAN + "🂡").repeat(3000);
    byte[] bytes = ("\uFEFF" + text).getBytes(name);
    assertEquals(text, text(write(bytes), null));
    assertEquals(text, text(write(gzip(bytes)), null));
  }

  @Test
  void characterSetsWithoutAMarkAreFound() throws IOException {
    for (String name : List.of("UTF-8", "windows-1252")) {
      assertEquals(WESTERN, text(write(WESTERN.getBytes(name)), null), name);
    }
    for (String name : List.of("UTF-8", "windows-1251", "IBM866")) {
      assertEquals(RUSSIAN, text(write(RUSSIAN.getBytes(name)), null), name);
    }
  }

  @Test
  void theOnlyAccentMayComeLateAndAcrossAWindowsEdge() throws IOException {
    for (int before : new int[] {8190, 8191, 8192, 1_000_000}) {
      String text = "x".repeat(before) + "é\n";
      assertEquals(text, text(write(text.getBytes(UTF_8)), null));
    }
  }

  @Test
  void aNamedCharacterSetIsUsed() throws IOException {
    for (Charset named : List.of(Charset.forName("IBM850"), StandardCharsets.UTF_16BE)) {
      assertEquals(WESTERN, text(write(WESTERN.getBytes(named)), named));
    }
  }

  @Test
  void whatIsNoTextIsRefusedInALine() throws IOException {
    byte[] noise = new byte[5000];
    new Random(1).nextBytes(noise);
    byte[] packed = gzip(WESTERN.repeat(100).getBytes(UTF_8));
    assertEquals(": the file is empty", refusal(new byte[0]));
    assertTrue(refusal(noise).startsWith(": not a text file"));
    assertTrue(refusal(Arrays.copyOf(packed, packed.length - 12)).contains("cut short"));
    assertTrue(refusal(gzip(new byte[90 << 20])).contains("over 100 times its size"));
  }

  @Test
  void aChangedFileIsNeverReadAtOldOffsets() throws IOException {
    Path file = write(WESTERN.getBytes(UTF_8));
    try (Source source = Source.open(file, null, Progress.NONE)) {
      write(RUSSIAN.getBytes(UTF_8));
      assertThrows(FileProblem.class, () -> source.window(3, Progress.NONE));
    }
  }

  @Test
  void linesAreCountedWhateverEndsThem() throws IOException {
    var random = new Random(2);
    var text = new StringBuilder();
    var starts = new ArrayList<Integer>();
    while (text.length() < 300_000) {
      starts.add(text.length());
      text.append("a".repeat(1 + random.nextInt(6)))
          .append(List.of("\n", "\r\n", "\r").get(random.nextInt(3)));
    }
    try (Source source = Source.open(write(text.toString().getBytes(UTF_8)), null, Progress.NONE);
        ByteWindow window = source.window(0, Progress.NONE)) {
      for (int line = 0; line < starts.size(); line += 1 + random.nextInt(40)) {
        while (starts.get(line) >= window.offset(window.limit())) {
          window.slide(window.limit());
        }
        assertEquals(line + 1, window.line((int) (starts.get(line) - window.offset(0))));
        assertEquals(line + 1, source.line(starts.get(line)));
      }
    }
  }

  @Test
  void aFileOfTheSameSizeAndTimeDoesNotPassForTheOldOne() throws IOException {
    Path file = write("[White \"Ann\"]".getBytes(UTF_8));
    Path other = Files.writeString(file.resolveSibling("other"), "[White \"Bob\"]");
    Files.setLastModifiedTime(other, Files.getLastModifiedTime(file));
    try (Source source = Source.open(file, null, Progress.NONE)) {
      // The file system's clock ticks only every few milliseconds.
      while (Stamp.of(other).changedNanos() == source.stamp().changedNanos()) {
        Files.setLastModifiedTime(other, Files.getLastModifiedTime(file));
      }
      Files.move(other, file, StandardCopyOption.REPLACE_EXISTING);
      assertThrows(FileProblem.class, () -> source.window(0, Progress.NONE));
    }
  }

  @Test
  void aFileThatIsCutShortOrDeletedFailsInMidRead() throws IOException {
    Path file = write("word ".repeat(100_000).getBytes(UTF_8));
    try (Source source = Source.open(file, null, Progress.NONE);
        ByteWindow window = source.window(0, Progress.NONE)) {
      write("word".getBytes(UTF_8));
      assertThrows(FileProblem.class, () -> window.slide(window.limit()));
      Files.delete(file);
      assertThrows(NoSuchFileException.class, () -> source.window(0, Progress.NONE));
    }
  }
}
