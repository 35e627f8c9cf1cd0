package org.kibitz.terminal;

import java.io.Closeable;
import java.io.IOException;
import java.util.Optional;
import java.util.function.Consumer;
import org.kibitz.notation.io.Progress;
import org.kibitz.search.Found;
import org.kibitz.search.Search;
import org.kibitz.search.SearchIndex;

/** A search whose answer keeps up with the index as that grows, and as files change. */
final class Inquiry implements Closeable {
  private static final int NO_EDITION = -1;

  private final Stage stage;
  private final Catalogue catalogue;
  private final SearchIndex index;
  private final int limit;
  private final Consumer<Found> answered;
  private final Errand searching;
  private Optional<Search> asked = Optional.empty();
  private Found found = Found.NOTHING;
  private int edition = NO_EDITION;
  private boolean current = true;

  /** Lists at most so many hits. The listener's last answer is closed when the next one comes. */
  Inquiry(Stage stage, Catalogue catalogue, int limit, Consumer<Found> answered) {
    this.stage = stage;
    this.catalogue = catalogue;
    this.index = catalogue.update();
    this.limit = limit;
    this.answered = answered;
    this.searching = new Errand(stage);
  }

  /** Asks anew. The former answer stays until the new one has come. */
  void ask(Search search) {
    asked = Optional.of(search);
    current = false;
    edition = NO_EDITION;
    searching.cancel();
  }

  /** Asks nothing, and so has no hits. */
  void drop() {
    asked = Optional.empty();
    searching.cancel();
    show(Found.NOTHING);
  }

  /** Searches if there is anything new. A screen calls it as it is drawn. */
  void catchUp() {
    catalogue.keepUp();
    if (asked.isPresent() && edition != catalogue.edition() && !searching.isRunning()) {
      edition = catalogue.edition();
      Search search = asked.get();
      searching.start(
          progress -> find(search, progress),
          this::show,
          failure -> {
            show(Found.NOTHING);
            stage.report(failure);
          });
    }
  }

  /** Puts off a search under way until the next {@link #catchUp}, so that the hits keep still. */
  void pause() {
    edition = searching.isRunning() ? NO_EDITION : edition;
    searching.cancel();
  }

  private Found find(Search search, Progress progress) throws IOException {
    try {
      return index.find(search, limit, progress);
    } catch (IllegalArgumentException tooManyWords) {
      throw new IOException(tooManyWords.getMessage(), tooManyWords);
    }
  }

  private void show(Found answer) {
    stage.release(found);
    found = answer;
    current = true;
    answered.accept(answer);
  }

  Found found() {
    return found;
  }

  /** Whether what was found answers the latest question. */
  boolean isCurrent() {
    return current;
  }

  /** The counts, and how far the index has come. */
  String describe() {
    return (asked.isEmpty() ? "" : current ? found.describe() : "searching") + catalogue.state();
  }

  @Override
  public void close() throws IOException {
    searching.close();
    found.close();
  }
}
