package org.kibitz.presentation;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.kibitz.notation.Game;
import org.kibitz.notation.Problem;
import org.kibitz.notation.Word;
import org.kibitz.notation.diagram.Figure;
import org.kibitz.notation.io.Progress;

/** Sets one game in HTML: its heading, figures and score. */
final class Article {
  private Article() {}

  /** The caption that stands above it already is left out. */
  static String of(Game game, String above, Progress progress) {
    List<Word> score = game.score();
    // Without moves or comments a game is no wider than its figure, and several share a row.
    boolean brief = score.stream().allMatch(word -> word.role() == Word.Role.RESULT);
    var html = new StringBuilder(brief ? "<article class=\"brief\">\n" : "<article>\n");
    html.append("<h2>").append(SafeText.markup(game.title())).append("</h2>\n");
    for (String caption : game.captions().stream().filter(line -> !line.equals(above)).toList()) {
      html.append("<p class=\"caption\">").append(SafeText.markup(caption)).append("</p>\n");
    }
    for (Figure figure : game.figures(progress)) {
      html.append("<figure>").append(Svg.of(figure.picture(), Palette.PRINT));
      if (!figure.caption().isEmpty()) {
        html.append("<figcaption>").append(SafeText.markup(figure.caption()));
        html.append("</figcaption>");
      }
      html.append("</figure>\n");
    }
    if (!score.isEmpty()) {
      html.append("<p class=\"score\">");
      score.forEach(word -> html.append(word(word)));
      html.append("</p>\n");
    }
    for (Problem problem : game.problems()) {
      if (problem.severity() == Problem.Severity.ERROR) {
        html.append("<p class=\"problem\">").append(SafeText.markup(problem.message()));
        html.append("</p>\n");
      }
    }
    return html.append("</article>\n").toString();
  }

  private static String word(Word word) {
    var lines = Stream.of(word.text().split("\n", -1)).map(SafeText::markup);
    String text = lines.collect(Collectors.joining("<br>\n"));
    return switch (word.role()) {
      case PUNCTUATION, MARK -> text;
      case MOVE -> word.depth() == 0 ? "<b>" + text + "</b>" : "<span>" + text + "</span>";
      case RED_MOVE -> "<b class=\"red\">" + text + "</b>";
      case UNPLAYABLE -> "<s>" + text + "</s>";
      case COMMENT -> "<i>" + text + "</i>";
      case RESULT -> "<strong>" + text + "</strong>";
    };
  }
}
