package org.kibitz.notation;

import java.util.List;
import java.util.Map;
import org.eclipse.jdt.annotation.Nullable;
import org.kibitz.notation.diagram.Figure;
import org.kibitz.notation.diagram.Picture;
import org.kibitz.notation.diagram.Span;
import org.kibitz.notation.diagram.Viewpoint;
import org.kibitz.notation.io.Progress;

/** One game or deal, read and replayed. It is immutable, and takes only its own steps. */
public interface Game {
  /** The tags in the file's order, inherited ones included. */
  Map<String, String> tags();

  /** What is wrong with it. */
  List<Problem> problems();

  /** The players and the result, on one line. */
  String title();

  /** Further lines to show under the title: the event, place and date, the rules in force. */
  List<String> captions();

  /** The position before the first move. */
  Step start();

  /** The position that stands for the whole game in print; by default, the main line's last. */
  default Step cover() {
    Step step = start();
    while (!step.next().isEmpty()) {
      step = step.next().getFirst();
    }
    return step;
  }

  /** The moves, comments and variations, in reading order. */
  List<Word> score();

  /** The score with what the analysis finds: a verdict, and a mark after each costly move. */
  default List<Word> analysedScore(Progress progress) {
    return score();
  }

  /** One line on a position: whose move it is, the tricks won, or why the line stops here. */
  String status(Step step);

  /** What {@code show --json} adds for a position: strings, numbers, booleans and nulls. */
  Map<String, @Nullable Object> facts(Step step);

  /** The drawings for a printed page. The progress can cancel any analysis that they hold. */
  default List<Figure> figures(Progress progress) {
    return List.of(new Figure(picture(cover(), Viewpoint.PLAIN, progress), ""));
  }

  /** What players call the analysis that a view can ask for; empty if there is none. */
  default String analysisName() {
    return "";
  }

  /** A position as lines of text. The progress can cancel the analysis that a view asks for. */
  List<List<Span>> diagram(Step step, Viewpoint view, Progress progress);

  /** A position as a drawing. The progress can cancel the analysis that a view asks for. */
  Picture picture(Step step, Viewpoint view, Progress progress);
}
