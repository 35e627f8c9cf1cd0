package org.kibitz.presentation;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.kibitz.notation.io.FileProblem;

/** config.toml, which users also edit themselves. */
class SettingsTest {
  @TempDir Path folder;

  @Test
  void aMissingFileGivesTheDefaults() throws IOException {
    assertEquals(Settings.DEFAULT, Settings.load(folder.resolve("config.toml")));
  }

  @Test
  void savingKeepsOtherKeys() throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("config.toml"), "[view]\r\nboard = \"Green\"\r\n[mine]\r\nkept = 7\r\n");
    assertEquals(new Settings(BoardColours.GREEN, Theme.SYSTEM), Settings.load(file));
    var chosen = new Settings(BoardColours.BROWN, Theme.DARK);
    chosen.save(file);
    assertEquals(chosen, Settings.load(file));
    assertTrue(Files.readString(file).contains("kept = 7"));
  }

  @ParameterizedTest
  @CsvSource({"UTF-8,true", "UTF-16LE,true", "UTF-16BE,true", "windows-1252,false"})
  void readsAndKeepsWhatNotepadSaves(Charset charset, boolean marked) throws IOException {
    String text = (marked ? "\uFEFF" : "") + "# für Zoë\r\n[View]\r\nBoard = 'GREEN'";
    Path file = Files.writeString(folder.resolve("config.toml"), text, charset);
    assertEquals(BoardColours.GREEN, Settings.load(file).board());
    var chosen = new Settings(BoardColours.BROWN, Theme.DARK);
    chosen.save(file);
    assertEquals(chosen, Settings.load(file));
    assertTrue(Files.readString(file).contains("# für Zoë"), Files.readString(file));
  }

  @Test
  void aSettingCountsWithoutItsSection() throws IOException {
    Path file = Files.writeString(folder.resolve("config.toml"), "board = 'brown'");
    assertEquals(BoardColours.BROWN, Settings.load(file).board());
    Settings.DEFAULT.save(file);
    assertEquals(Settings.DEFAULT, Settings.load(file));
  }

  @Test
  void aWrongValueIsNamedAndADamagedFileIsLeftAlone() throws IOException {
    Path file = Files.writeString(folder.resolve("config.toml"), "view.board = \"pink\"");
    String message = assertThrows(FileProblem.class, () -> Settings.load(file)).getMessage();
    assertTrue(message.endsWith("'pink', which is none of theme, green, brown"), message);
    Files.writeString(file, "[view]\r\nboard = “green”\r\n");
    message = assertThrows(FileProblem.class, () -> Settings.load(file)).getMessage();
    assertTrue(message.contains("line 2 is not TOML"), message);
    Files.writeString(file, "[view");
    assertThrows(FileProblem.class, () -> Settings.DEFAULT.save(file));
    assertEquals("[view", Files.readString(file));
  }
}
