package org.kibitz.cli;

import java.util.ArrayList;
import java.util.List;

/**
 * Runs several commands in one process, for Java to record the classes and profiles of its start-up
 * cache, which it can take from one run only. See {@code releng/rehearse}.
 */
public final class Rehearsal {
  private Rehearsal() {}

  /** Runs commands, each ended by the word {@code ;}, and stops at the first that fails. */
  public static void main(String[] words) {
    List<String> command = new ArrayList<>();
    for (String word : words) {
      if (word.equals(";")) {
        int status = Main.run(Console.standard(), command.toArray(String[]::new));
        if (status != 0) {
          System.exit(status);
        }
        command.clear();
      } else {
        command.add(word);
      }
    }
    System.exit(0);
  }
}
