package org.kibitz.draughts;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.jdt.annotation.Nullable;
import org.kibitz.draughts.diagram.BoardPicture;
import org.kibitz.draughts.diagram.BoardText;
import org.kibitz.draughts.diagram.Scene;
import org.kibitz.draughts.pdn.Field;
import org.kibitz.draughts.pdn.Flaw;
import org.kibitz.draughts.replay.Basis;
import org.kibitz.draughts.replay.GameReplay;
import org.kibitz.draughts.rules.Fen;
import org.kibitz.draughts.rules.Move;
import org.kibitz.draughts.rules.Referee;
import org.kibitz.draughts.rules.Side;
import org.kibitz.draughts.rules.TooManyCapturesException;
import org.kibitz.draughts.rules.Variant;
import org.kibitz.notation.Game;
import org.kibitz.notation.Problem;
import org.kibitz.notation.Step;
import org.kibitz.notation.Word;
import org.kibitz.notation.diagram.Figure;
import org.kibitz.notation.diagram.Picture;
import org.kibitz.notation.diagram.Span;
import org.kibitz.notation.diagram.Viewpoint;
import org.kibitz.notation.io.Progress;
import org.kibitz.notation.io.Source;

/** A game of draughts, read and replayed. Its steps are {@link Ply plies}. */
public final class DraughtsGame implements Game {
  final Details details;
  final List<Entry> entries;

  /** What to say if a limit kept some of its text from being read, or empty. */
  final String omission;

  private final Ply start;
  private final boolean hasPosition;
  private final boolean algebraic;
  private final Basis basis;
  private final List<Problem> problems;

  /** The game that a replay has just played. */
  DraughtsGame(Source source, GameReplay replay, int number) throws IOException {
    Variant variant = replay.line().variant();
    algebraic = replay.namesSquaresByLetter();
    var tree = new TreeBuilder(source, replay, algebraic);
    details = new Details(replay.cutter(), variant.starter());
    entries = tree.entries();
    start = tree.start();
    hasPosition = replay.start() != null;
    basis = replay.basis();
    List<Problem> found = new ArrayList<>();
    for (Flaw flaw : tree.flaws()) {
      int line = replay.cutter().line(flaw.at());
      found.add(new Problem(number, line, flaw.severity(), flaw.message()));
    }
    problems = List.copyOf(found);
    String limit = replay.text().omission();
    omission = limit.isEmpty() ? "" : source.path() + ": game " + number + ": " + limit;
  }

  /** The rules in force. */
  public Variant variant() {
    return start.position().variant();
  }

  /** Whether those rules were found from the moves, for want of a tag or the user's word. */
  public boolean isInferred() {
    return basis == Basis.INFERRED;
  }

  /** Whether the game calls its squares c3 and not 22. */
  public boolean isAlgebraic() {
    return algebraic;
  }

  /** Who won, or null if nobody did or it is not known. */
  public @Nullable Side winner() {
    return Outcome.of(details.result).winner(variant().starter());
  }

  /** A position in FEN, with the squares named as the game names them; empty if it is unknown. */
  public Optional<String> fen(Ply ply) {
    return hasPosition ? Optional.of(Fen.write(ply.position(), algebraic)) : Optional.empty();
  }

  /** The step that a legal move leads to: the game's own if it has that move, else a new one. */
  public Ply play(Ply from, Move move) {
    for (Ply next : from.next()) {
      Move played = next.move();
      if (played != null && played.outcome().equals(move.outcome())) {
        return next;
      }
    }
    String written = new Referee(from.position(), algebraic).write(move);
    return from.then(move, written, from.position().play(move));
  }

  @Override
  public Map<String, String> tags() {
    return details.tags;
  }

  @Override
  public List<Problem> problems() {
    return problems;
  }

  /** The side that starts is named first, as its figure is in the result. */
  @Override
  public String title() {
    Side starter = variant().starter();
    String result = details.result.equals("*") ? "" : details.result;
    return (player(starter) + " – " + player(starter.opponent()) + "  " + result).strip();
  }

  @Override
  public List<String> captions() {
    String round = details.known(Field.ROUND);
    String occasion =
        Stream.of(
                details.known(Field.EVENT),
                round.isEmpty() ? "" : "round " + round,
                details.known(Field.SITE),
                details.known(Field.DATE).replaceAll("[.-]\\?\\?", ""))
            .filter(part -> !part.isEmpty())
            .collect(Collectors.joining(" · "));
    String rules =
        switch (basis) {
          case TAGGED -> variant().toString();
          case CHOSEN -> variant() + " (as chosen)";
          case INFERRED -> variant() + " (inferred)";
        };
    return occasion.isEmpty() ? List.of(rules) : List.of(occasion, rules);
  }

  @Override
  public Ply start() {
    return start;
  }

  @Override
  public List<Word> score() {
    return Score.of(entries, details.result);
  }

  @Override
  public String status(Step step) {
    Ply ply = (Ply) step;
    if (!ply.stop().isEmpty()) {
      return Character.toUpperCase(ply.stop().charAt(0)) + ply.stop().substring(1);
    }
    String turn = ply.position().turn() + (canMove(ply) ? " to move" : " has no move");
    Side winner = winner();
    if (ply.next().isEmpty() && ply.ply() > 0 && isOnMainLine(ply)) {
      if (winner != null) {
        return turn + " · " + winner + " won";
      }
      return Outcome.of(details.result) == Outcome.DRAW ? turn + " · drawn" : turn;
    }
    return turn;
  }

  @Override
  public Map<String, @Nullable Object> facts(Step step) {
    Side winner = winner();
    Map<String, @Nullable Object> facts = new LinkedHashMap<>();
    facts.put("variant", variant().name());
    facts.put("gameType", variant().tag());
    facts.put("inferred", isInferred());
    facts.put("winner", winner == null ? null : winner.toString().toLowerCase(Locale.ROOT));
    facts.put("fen", hasPosition ? Fen.write(((Ply) step).position()) : null);
    return facts;
  }

  @Override
  public List<List<Span>> diagram(Step step, Viewpoint view, Progress progress) {
    return new BoardText(scene(step, view), view).lines();
  }

  @Override
  public Picture picture(Step step, Viewpoint view, Progress progress) {
    return new BoardPicture(scene(step, view)).draw();
  }

  /** The first position if it is not the usual one, and the last. */
  @Override
  public List<Figure> figures(Progress progress) {
    List<Figure> figures = new ArrayList<>();
    Step last = cover();
    if (hasPosition && (last == start || !start.position().equals(variant().start()))) {
      figures.add(new Figure(picture(start, Viewpoint.PLAIN, progress), status(start)));
    }
    if (last != start) {
      String caption = "After " + ((Ply) last).numbered();
      figures.add(new Figure(picture(last, Viewpoint.PLAIN, progress), caption));
    }
    return figures;
  }

  /** Whether the first position could be read. */
  boolean hasPosition() {
    return hasPosition;
  }

  Scene scene(Step step, Viewpoint view) {
    Ply ply = (Ply) step;
    return new Scene(ply.position(), ply.move(), algebraic, view.flipped());
  }

  private String player(Side side) {
    String name = details.known(side == Side.WHITE ? Field.WHITE : Field.BLACK);
    String rating = details.known(side == Side.WHITE ? Field.WHITE_ELO : Field.BLACK_ELO);
    String shown = name.isEmpty() ? side.toString() : name;
    return rating.isEmpty() || rating.equals("0") ? shown : shown + " (" + rating + ")";
  }

  private static boolean canMove(Ply ply) {
    try {
      return !ply.next().isEmpty() || !ply.position().routes().isEmpty();
    } catch (TooManyCapturesException e) {
      return true;
    }
  }

  private static boolean isOnMainLine(Ply last) {
    Ply ply = last;
    for (Ply parent = ply.parent(); parent != null; parent = ply.parent()) {
      if (parent.next().isEmpty() || parent.next().getFirst() != ply) {
        return false;
      }
      ply = parent;
    }
    return true;
  }
}
