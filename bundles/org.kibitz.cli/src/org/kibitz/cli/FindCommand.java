package org.kibitz.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import org.apache.commons.cli.Options;
import org.kibitz.notation.GameKind;
import org.kibitz.notation.GameKinds;
import org.kibitz.notation.index.Indexer;
import org.kibitz.notation.io.Progress;
import org.kibitz.search.Found;
import org.kibitz.search.Search;
import org.kibitz.search.SearchIndex;
import org.kibitz.search.UpdateListener;

/** {@code kibitz find}: brings the index up to date for some paths, and searches them. */
final class FindCommand implements Command {
  @Override
  public About about() {
    return new About(
        "find",
        "[WORDS...] --in PATH [options]",
        "Find games by words, a position or hands",
        "sijbrands 1972 --in games/");
  }

  @Override
  public Options options(GameKinds kinds) {
    var options =
        new Options()
            .addOption(
                Arguments.valued("in", "PATH", "A file or folder to search; may be repeated"));
    for (GameKind kind : kinds.all()) {
      for (Indexer.Option option : kind.indexer().options()) {
        options.addOption(
            option.value().isEmpty()
                ? Arguments.flag(option.id(), option.help())
                : Arguments.valued(option.id(), option.value(), option.help()));
      }
    }
    options
        .addOption(Arguments.valued("limit", "N", "List at most so many games (default: all)"))
        .addOption(Arguments.valued("best", "N", "List the N games of the strongest players"))
        .addOption(Arguments.flag("summary", "Print the next moves, or the contracts, instead"));
    return Arguments.withReading(Exporter.withOptions(TablePrinter.withOptions(options), kinds));
  }

  @Override
  public void run(Arguments arguments, Console console) throws IOException {
    Search search = search(arguments);
    int limit = arguments.number("limit", 1, Integer.MAX_VALUE);
    int best = Math.min(limit, arguments.number("best", 1, 0));
    if (search.query() == null && (best > 0 || arguments.has("summary"))) {
      throw new UsageException("--summary and --best need more than words to search for");
    }
    boolean lists = !arguments.has("count") && !arguments.has("summary");
    var printer = new FoundPrinter(arguments, console);
    if (!arguments.has("in")) {
      throw new UsageException("name the file or folder to search, as in --in games/");
    }
    var inputs =
        new Inputs(
            arguments.texts("in").stream().map(Arguments::path).toList(), arguments, console);
    try (SearchIndex index = SearchIndex.ofUser(arguments.kinds())) {
      var messages = new Messages(console, console.progress("Indexing"));
      if (search.query() == null) {
        index.updateWords(inputs.withOptions(), messages);
      } else {
        index.update(inputs.withOptions(), messages);
      }
      try (Found found =
          best > 0
              ? index.best(search, best, Progress.NONE)
              : index.find(search, lists ? limit : 0, Progress.NONE)) {
        if (found.searched() > 0 || console.status() == 0) {
          printer.print(found, inputs.files());
        }
      }
    }
  }

  private static Search search(Arguments arguments) {
    String words = String.join(" ", arguments.words());
    var searches = new ArrayList<Search>();
    try {
      for (GameKind kind : arguments.kinds().all()) {
        var typed = new HashMap<String, String>();
        for (Indexer.Option option : kind.indexer().options()) {
          if (arguments.has(option.id())) {
            arguments.refuseTwice(option.id());
            typed.put(option.id(), arguments.text(option.id()).orElse(""));
          }
        }
        if (!typed.isEmpty()) {
          searches.add(Search.of(words, kind, kind.indexer().query(typed)));
        }
      }
      if (searches.size() > 1) {
        throw new UsageException("these options belong to different kinds of game");
      }
      if (searches.isEmpty() && words.isBlank()) {
        throw new UsageException("say what to find");
      }
      return searches.isEmpty() ? Search.forWords(words) : searches.getFirst();
    } catch (IllegalArgumentException e) {
      throw new UsageException(String.valueOf(e.getMessage()));
    }
  }

  private record Messages(Console console, Progress bar) implements UpdateListener {
    @Override
    public void reached(long done, long total) {
      bar.reached(done, total);
    }

    @Override
    public void failed(IOException failure) {
      console.fail(failure);
    }

    @Override
    public void waiting() {
      console.message("kibitz: waiting for another Kibitz to finish updating the index");
    }

    @Override
    public void rebuilding() {
      console.message("kibitz: the index was damaged or outdated, and is being made again");
    }
  }
}
