package org.kibitz.bridge;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.eclipse.jdt.annotation.Nullable;
import org.kibitz.bridge.board.Board;
import org.kibitz.bridge.board.Fault;
import org.kibitz.bridge.board.Outcome;
import org.kibitz.bridge.diagram.BridgeStep;
import org.kibitz.bridge.diagram.Captions;
import org.kibitz.bridge.diagram.HandRecord;
import org.kibitz.bridge.diagram.Scene;
import org.kibitz.bridge.diagram.TablePicture;
import org.kibitz.bridge.diagram.TextTable;
import org.kibitz.bridge.diagram.TrickList;
import org.kibitz.bridge.rules.Deal;
import org.kibitz.bridge.rules.Position;
import org.kibitz.bridge.rules.Seat;
import org.kibitz.bridge.rules.Vulnerability;
import org.kibitz.bridge.solver.Solver;
import org.kibitz.bridge.solver.TrickTable;
import org.kibitz.bridge.solver.analysis.PlayTrace;
import org.kibitz.bridge.solver.analysis.Verdict;
import org.kibitz.bridge.study.Findings;
import org.kibitz.bridge.study.Study;
import org.kibitz.notation.Game;
import org.kibitz.notation.Problem;
import org.kibitz.notation.Step;
import org.kibitz.notation.Word;
import org.kibitz.notation.diagram.Figure;
import org.kibitz.notation.diagram.Picture;
import org.kibitz.notation.diagram.Span;
import org.kibitz.notation.diagram.Viewpoint;
import org.kibitz.notation.io.Progress;

/** A board as every front end steps through it. Its steps are {@link BridgeStep}s. */
public final class BridgeGame implements Game {
  private final Board board;
  private final int number;
  private final List<BridgeStep> line;
  private volatile @Nullable TrickTable solved;

  /** The game of a board that has this place in its file, counted from 1. */
  public BridgeGame(Board board, int number) {
    this.board = board;
    this.number = number;
    this.line = BridgeStep.lineOf(board);
  }

  static Problem problem(Fault fault, int game) {
    boolean illegal = fault.kind() == Fault.Kind.ILLEGAL || fault.kind() == Fault.Kind.OVERSIZED;
    return new Problem(
        game,
        fault.line(),
        illegal ? Problem.Severity.ERROR : Problem.Severity.WARNING,
        fault.message());
  }

  public Board board() {
    return board;
  }

  /** The start and the step after each card that can be replayed. */
  public List<BridgeStep> line() {
    return line;
  }

  @Override
  public Map<String, String> tags() {
    Map<String, String> tags = new LinkedHashMap<>();
    board.tags().forEach(tag -> tags.putIfAbsent(tag.name(), tag.value()));
    return tags;
  }

  @Override
  public List<Problem> problems() {
    return board.faults().stream().map(fault -> problem(fault, number)).toList();
  }

  @Override
  public String title() {
    return Captions.title(board);
  }

  @Override
  public List<String> captions() {
    return Captions.occasion(board);
  }

  @Override
  public BridgeStep start() {
    return line.getFirst();
  }

  @Override
  public Step cover() {
    return start();
  }

  @Override
  public List<Word> score() {
    return score(List.of());
  }

  /** The score, with a mark after each card that cost a trick; the costs are in playing order. */
  public List<Word> score(List<Integer> costs) {
    return TrickList.of(board, line, costs);
  }

  @Override
  public List<Word> analysedScore(Progress progress) {
    if (!Study.obstacle(board).isEmpty()) {
      return score();
    }
    PlayTrace trace = Study.trace(board, solver(progress));
    List<Word> words = new ArrayList<>();
    words.add(new Word(Findings.summary(board, trace) + "\n", Word.Role.RESULT, 0, null));
    words.addAll(score(trace.verdicts().stream().map(Verdict::cost).toList()));
    return words;
  }

  @Override
  public String status(Step step) {
    BridgeStep at = (BridgeStep) step;
    Position position = at.position();
    if (position == null) {
      return board.outcome().isPassedOut() ? "Passed out" : "No play is recorded";
    }
    String tricks = Captions.tricks(position);
    if (position.isOver() && at.ply() > 0 && at.next().isEmpty()) {
      return tricks;
    }
    if (at == line.getLast() && board.play().playable() < board.play().cards().size()) {
      return tricks + " · the play cannot be followed further";
    }
    if (at == line.getLast() && board.outcome().claimed()) {
      return tricks + " · " + board.outcome().tricks() + " claimed";
    }
    return tricks
        + " · "
        + position.turn().title()
        + (position.trick().isEmpty() ? " to lead" : " to play");
  }

  @Override
  public Map<String, @Nullable Object> facts(Step step) {
    Outcome outcome = board.outcome();
    Position position = ((BridgeStep) step).position();
    Vulnerability vulnerability = board.vulnerability();
    Deal hands = position == null ? board.deal() : position.deal();
    Map<String, @Nullable Object> facts = new LinkedHashMap<>();
    facts.put("contract", outcome.contractTag());
    facts.put("declarer", letter(outcome.declarer()));
    facts.put("tricks", outcome.tricks());
    facts.put("score", board.score());
    facts.put("dealer", letter(board.dealer()));
    facts.put("vulnerable", vulnerability == null ? null : vulnerability.toString());
    facts.put("deal", board.deal().cards() == 0 ? null : board.deal().toString());
    facts.put("hands", board.deal().cards() == 0 ? null : hands.toString());
    facts.put(
        "auction",
        board.calls().stream()
            .map(made -> made.call().toString())
            .collect(Collectors.joining(" ")));
    facts.put(
        "play",
        board.play().cards().stream()
            .map(played -> played.card().toString())
            .collect(Collectors.joining(" ")));
    return facts;
  }

  private static @Nullable String letter(@Nullable Seat seat) {
    return seat == null ? null : String.valueOf(seat.letter());
  }

  @Override
  public String analysisName() {
    return board.deal().isPlayable() ? "double dummy" : "";
  }

  @Override
  public List<Figure> figures(Progress progress) {
    return List.of(new Figure(HandRecord.draw(Scene.of(board, start()), tricks(progress)), ""));
  }

  /** The double-dummy table, which is found once; null unless the deal is full. */
  private @Nullable TrickTable tricks(Progress progress) {
    if (solved == null && board.deal().isComplete()) {
      solved = solver(progress).table(board.deal());
    }
    return solved;
  }

  private static Solver solver(Progress progress) {
    Solver solver = new Solver();
    solver.cancelWhen(progress::isCancelled);
    return solver;
  }

  @Override
  public List<List<Span>> diagram(Step step, Viewpoint view, Progress progress) {
    TrickTable tricks = view.analysed() ? tricks(progress) : null;
    return TextTable.draw(scene(step, view, progress), tricks, view);
  }

  @Override
  public Picture picture(Step step, Viewpoint view, Progress progress) {
    return TablePicture.draw(scene(step, view, progress));
  }

  private Scene scene(Step step, Viewpoint view, Progress progress) {
    Scene scene =
        Scene.of(board, (BridgeStep) step).seenFrom(view.flipped() ? Seat.NORTH : Seat.SOUTH);
    return view.analysed() ? scene.solved(solver(progress)) : scene.asProblem();
  }
}
