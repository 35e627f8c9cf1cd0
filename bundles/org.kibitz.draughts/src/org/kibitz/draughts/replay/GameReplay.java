package org.kibitz.draughts.replay;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.jdt.annotation.Nullable;
import org.kibitz.draughts.pdn.Field;
import org.kibitz.draughts.pdn.Flaw;
import org.kibitz.draughts.pdn.GameCutter;
import org.kibitz.draughts.pdn.Header;
import org.kibitz.draughts.pdn.MoveLexer;
import org.kibitz.draughts.pdn.MoveText;
import org.kibitz.draughts.rules.Position;
import org.kibitz.draughts.rules.Side;
import org.kibitz.draughts.rules.Variant;
import org.kibitz.notation.io.ByteWindow;

/**
 * Goes through the games of a window: finds each, reads its moves, settles its rules and plays its
 * main line, as far as the caller asks. A game without a FEN or a flaw allocates nothing. For one
 * thread.
 */
public final class GameReplay {
  /** Other rules must play this many more plies to be preferred when they fail too. */
  private static final int CLEAR_LEAD = 10;

  /** Boards are kept for this many variants, which is more than an untagged file is tried by. */
  private static final int MOST_LINES_KEPT = 64;

  private final Rulebook rulebook;
  private final GameCutter cutter;
  private final Header header;
  private final MoveLexer lexer = new MoveLexer();
  private final MoveText text = lexer.text();
  private final Map<Variant, LineReplay> lines = new HashMap<>();
  private final List<Flaw> flaws = new ArrayList<>();

  // Neighbouring games mostly have the same tags, so the last ones' meaning is kept.
  private byte[] gameType = {};
  private byte[] variantName = {};
  private @Nullable Candidates candidates;
  private Rulebook.@Nullable Verdict verdict;

  private @Nullable LineReplay line;
  private @Nullable Position start;
  private String fen = "";
  private String fenFault = "";
  private int stop;

  /** Stands before the game at the start of a window. */
  public GameReplay(Rulebook rulebook, ByteWindow window) {
    this.rulebook = rulebook;
    cutter = new GameCutter(rulebook.source(), window);
    header = cutter.header();
  }

  /** Moves to the next game, reading only its tags, and tells whether there was one. */
  public boolean next() throws IOException {
    return cutter.next();
  }

  /** The game's tags and extent. */
  public GameCutter cutter() {
    return cutter;
  }

  /** Reads the game's moves into {@link #text}. */
  public void lex() {
    cutter.read(lexer);
    fen = header.text(Field.FEN);
  }

  /** The tokens of the game that was lexed last. */
  public MoveText text() {
    return text;
  }

  /** Why the game is played by the rules that it is. */
  public Basis basis() {
    return candidates().basis();
  }

  /** Who starts in the lexed game's variant, found with as little replaying as will do. */
  public Side starter() throws IOException {
    List<Variant> variants = variantsToTry();
    Variant likely = likely(variants);
    if (variants.size() == 1 || fen.isEmpty() && opensLegally(likely)) {
      return likely.starter();
    }
    play();
    return line().variant().starter();
  }

  /** Settles the rules of the lexed game and plays its main line. */
  public void play() throws IOException {
    flaws.clear();
    List<Variant> variants = variantsToTry();
    Variant likely = likely(variants);
    if (!playAs(likely) && variants.size() > 1 && line().limit() == null) {
      tryOthers(variants, likely);
    }
    if (!candidates().complaint().isEmpty()) {
      flaws.add(Flaw.warning(header.valueStart(Field.GAME_TYPE), candidates().complaint()));
    }
    if (header.damagedAt() >= 0) {
      flaws.add(Flaw.warning(header.damagedAt(), "a tag lacks a quote or a bracket"));
    }
    Position position = start;
    if (position == null) {
      flaws.add(Flaw.error(header.valueStart(Field.FEN), "the FEN is no position: " + fenFault));
    } else if (!fen.isEmpty() && position.hasUncrownedMan()) {
      flaws.add(
          Flaw.warning(header.valueStart(Field.FEN), "the FEN has a man on its crowning row"));
    }
  }

  /** Whether the played game is legal, with nothing to report and no variation left to play. */
  public boolean isPlain() {
    return stop == LineReplay.COMPLETE
        && !text.hasVariations()
        && flaws.isEmpty()
        && text.flaws().isEmpty()
        && line().undecided().isEmpty();
  }

  /** What is wrong with the played game's tags. */
  public List<Flaw> flaws() {
    return flaws;
  }

  /** The replay of the played game, in its variant. */
  public LineReplay line() {
    LineReplay played = line;
    if (played == null) {
      throw new IllegalStateException("no game has been played");
    }
    return played;
  }

  /** The played game's first position, or null if its FEN cannot be read. */
  public @Nullable Position start() {
    return start;
  }

  /** Whether the played game is best shown with squares such as c3, and not 22. */
  public boolean namesSquaresByLetter() {
    return text.plies() > 0 ? text.isAlgebraic() : line().variant().isAlgebraic();
  }

  /** The first token of the main line that cannot be played, or {@link LineReplay#COMPLETE}. */
  public int stop() {
    return stop;
  }

  /** Shows each position of the played game's main line. */
  public void visit(PlyVisitor visitor) {
    Position position = start;
    if (position != null) {
      line().revisit(position, stop, visitor);
    }
  }

  List<Variant> variantsToTry() {
    return candidates().of(isAlgebraic(), !fen.isEmpty());
  }

  /** Whether the lexed game's first move or, if it has none, its FEN is written with letters. */
  boolean isAlgebraic() {
    return text.plies() > 0 ? text.isAlgebraic() : isAlgebraic(fen);
  }

  /** Whether a FEN ends on a square written with a letter. */
  public static boolean isAlgebraic(String fen) {
    int at = fen.length() - 1;
    while (at >= 0 && !Character.isLetter(fen.charAt(at))) {
      at--;
    }
    return at > 1 && Character.isLowerCase(fen.charAt(at)) && fen.charAt(at) != 'k';
  }

  /** Plays the main line by one variant, and tells whether it was legal to its end. */
  boolean playAs(Variant variant) {
    LineReplay replay = lineOf(variant);
    replay.begin();
    try {
      Position position = fen.isEmpty() ? variant.start() : replay.setUp(fen, 0);
      start = position;
      stop = replay.play(position, 0);
    } catch (IllegalArgumentException e) {
      start = null;
      stop = 0;
      fenFault = String.valueOf(e.getMessage());
    }
    return stop == LineReplay.COMPLETE;
  }

  /** How far the last variant tried came: 0 if not even to the start, else 1 and the plies. */
  int progress() {
    return start == null ? 0 : 1 + line().plies();
  }

  /** The progress over some games that less likely rules must pass, where neither fit. */
  static long toBeat(long progress, int games) {
    return progress <= games ? progress : progress + CLEAR_LEAD;
  }

  private void tryOthers(List<Variant> variants, Variant likely) throws IOException {
    int likelyProgress = progress();
    long needed = toBeat(likelyProgress, 1);
    Variant best = likely;
    for (int i = 0; i < variants.size(); i++) {
      Variant other = variants.get(i);
      if (other == likely) {
        continue;
      }
      if (playAs(other)) {
        if (basis() == Basis.INFERRED
            && likelyProgress > 2
            && isLikeSample()
            && verdict().convincing()) {
          String doubt = "read as %s: it is not legal in %s, which the file's first games are";
          flaws.add(Flaw.warning(text.start(0), doubt.formatted(other.name(), likely.name())));
        }
        return;
      }
      if (progress() > needed) {
        needed = toBeat(progress(), 1);
        best = other;
      }
    }
    playAs(best);
  }

  private Variant likely(List<Variant> variants) throws IOException {
    Variant ofFile = basis() == Basis.INFERRED && isLikeSample() ? verdict().variant() : null;
    return ofFile == null ? variants.getFirst() : ofFile;
  }

  private boolean isLikeSample() throws IOException {
    return text.plies() == 0 || text.isAlgebraic() == verdict().algebraic();
  }

  private boolean opensLegally(Variant variant) {
    int first = text.nextMove(0);
    return first < 0 || lineOf(variant).opens(variant.start(), first);
  }

  private LineReplay lineOf(Variant variant) {
    LineReplay replay = line;
    if (replay == null || replay.variant() != variant) {
      if (lines.size() > MOST_LINES_KEPT) {
        lines.clear();
      }
      replay = lines.computeIfAbsent(variant, key -> new LineReplay(key, text));
      line = replay;
    }
    return replay;
  }

  private Candidates candidates() {
    Candidates known = candidates;
    if (known == null
        || !header.is(Field.GAME_TYPE, gameType)
        || !header.is(Field.VARIANT, variantName)) {
      known = rulebook.candidates(header);
      candidates = known;
      gameType = header.written(Field.GAME_TYPE);
      variantName = header.written(Field.VARIANT);
    }
    return known;
  }

  private Rulebook.Verdict verdict() throws IOException {
    Rulebook.Verdict known = verdict;
    if (known == null) {
      known = rulebook.verdict();
      verdict = known;
    }
    return known;
  }
}
