package org.kibitz.benchmarks;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * Times every feature through every interface, on generated inputs. Linux only.
 *
 * <p>A number among the arguments scales the usual sizes. Words keep the jobs whose interface and
 * input have them all, as in {@code terminal pbn 0.1}.
 */
public final class AllBenchmark {
  private static final List<Interface> INTERFACES =
      List.of(
          new Interface("Workbench", WorkbenchBenchmark.jobs()),
          new Interface("Command line", CommandJobs.all()),
          new Interface("Terminal", ViewerJobs.all()),
          new Interface("Browser", BrowserJobs.all()),
          new Interface("Indexing", List.of(CommandJobs.longest())));

  private record Interface(String name, List<Job> jobs) {}

  private AllBenchmark() {}

  /** Prints the table. What fails is marked, stops nothing else, and makes the exit status 1. */
  public static void main(String[] arguments) {
    Locale.setDefault(Locale.ROOT);
    double scale = 1;
    var words = new ArrayList<String>();
    for (String argument : arguments) {
      if (argument.matches("\\d*\\.?\\d+")) {
        scale = Double.parseDouble(argument);
      } else {
        words.add(argument.toLowerCase(Locale.ROOT));
      }
    }
    Runtime.getRuntime().addShutdownHook(new Thread(AllBenchmark::endChildren));
    long start = System.nanoTime();
    int chosen = 0;
    int failed = 0;
    for (Interface face : INTERFACES) {
      for (Job job : face.jobs()) {
        String title = (face.name() + " " + job.unit()).toLowerCase(Locale.ROOT);
        if (words.stream().allMatch(title::contains)) {
          if (chosen++ == 0) {
            Report.heading();
          }
          failed += run(face, job, scale) ? 0 : 1;
        }
      }
    }
    if (chosen == 0) {
      System.err.println("Name one of " + INTERFACES.stream().map(Interface::name).toList());
      System.exit(2);
    }
    System.err.printf(
        "%d jobs in %.0f s, %d failed%n", chosen, Stopwatch.secondsSince(start), failed);
    System.exit(failed == 0 ? 0 : 1);
  }

  private static void endChildren() {
    ProcessHandle.current().descendants().toList().forEach(ProcessHandle::destroyForcibly);
  }

  /** Prints a job's rows, and tells whether they are complete. */
  private static boolean run(Interface face, Job job, double scale) {
    List<Integer> sizes = job.sizes(scale);
    var figures = sizes.stream().map(size -> attempt(face, job, size)).toList();
    return Report.rows(face.name(), job, sizes, figures);
  }

  private static Map<String, Figure> attempt(Interface face, Job job, int size) {
    try (var home = new Home()) {
      try {
        return job.trial().time(size, home);
      } finally {
        endChildren();
      }
    } catch (Exception e) {
      System.err.printf("%s failed on %,d %s: %s%n", face.name(), size, job.unit(), e);
      return Map.of();
    }
  }
}
