package org.kibitz.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.kibitz.presentation.SafeText;
import org.kibitz.testing.Corpus;
import org.kibitz.testing.Run;

/** Arguments as people type them. In a line, {@code @} stands for the folder of the test files. */
class TypingTest {
  private static final Path FOLDER = Corpus.own("front");

  private static Run run(String line) {
    return Run.kibitz(Stream.of(line.split(" ")).map(w -> w.replace("@", "" + FOLDER)).toArray());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          LIST @ --count                        | list @ --count
          list @ @/./club.pdn --count           | list @ --count
          Analyse @/slam.pbn                    | analyze @/slam.pbn
          show @/slam.pbn --at END              | show @/slam.pbn --at end
          list @/slam.pbn --sort North-South    | list @/slam.pbn --sort northSouth
          list @ –count                         | list @ --count
          version                               | --version
          annotate @/slam.pbn --recalculate     | annotate -i @/slam.pbn --recalculate
          perft --type international --depth 3 | perft --type 20 --depth 3
          perft --type English --depth 4        | perft --type 21 --depth 4
          """)
  void meansTheSame(String typed, String plain) {
    assertEquals(0, run(typed).status(), run(typed).err());
    assertEquals(run(plain).out(), run(typed).out());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          lsit @                             | did you mean list?
          list @ --plyer=a                   | did you mean --player?
          list @ --JSON                      | did you mean --json?
          --json list @                      | put a command before --json
          show @/club.pdn 3                  | put --game before 3
          list -                             | only annotate reads standard input
          list @/club.pdn --sort contract    | --sort takes one of file, game, white
          list @ --type chess                | 21 English
          list @ --result made --result down | --result may be given once only
          solve @/slam.pbn                   | use show --double-dummy
          find a --in @ --csv --json         | --csv does not go with --json
          find a --in @ --count --to pdn     | --to does not go with --count
          """)
  void isRefusedWithTheCause(String typed, String cause) {
    Run run = run(typed);
    assertEquals(2, run.status());
    assertTrue(run.err().contains(cause), run.err());
  }

  @Test
  void everyPlayerThatIsNamedMustTakePart() {
    assertEquals("1\n", run("list @ --count --player anna").out());
    assertEquals("0\n", run("list @ --count --player nora --player anna").out());
    assertEquals(
        run("list @ --count --player nora").out(),
        run("list @ --count --player nora --player a").out());
  }

  @Test
  void noSpreadsheetFindsAFormulaWhereverItSplitsALine() {
    assertEquals("' =1+1", SafeText.cell(" =1+1"));
    assertEquals("Ann;'=1+1;'\"@x; Bo", SafeText.cell("Ann;=1+1;\"@x; Bo"));
    assertEquals("2-0", SafeText.cell("2-0"));
  }
}
