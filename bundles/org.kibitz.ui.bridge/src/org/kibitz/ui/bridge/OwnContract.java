package org.kibitz.ui.bridge;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.dialogs.InputDialog;
import org.eclipse.swt.widgets.Event;
import org.kibitz.bridge.BridgeGame;
import org.kibitz.bridge.board.Board;
import org.kibitz.bridge.rules.Contract;
import org.kibitz.bridge.rules.Doubling;
import org.kibitz.bridge.rules.Seat;
import org.kibitz.bridge.rules.Strain;
import org.kibitz.bridge.solver.TrickTable;
import org.kibitz.notation.Game;
import org.kibitz.notation.Word;
import org.kibitz.presentation.Cursor;
import org.kibitz.ui.Desk;

/** Puts the chosen deal on the board in a contract of the user's, as a hand record needs. */
final class OwnContract {
  private static final String EXAMPLE = "A contract and its declarer, such as 3NT S or 4HX W:";

  private OwnContract() {}

  private record Typed(Contract contract, Seat declarer) {}

  /** The chosen board as its file has it, if all its cards are known. */
  static Optional<Board> recorded(Desk desk) {
    return desk.chosen()
        .get()
        .map(Desk.Chosen::game)
        .filter(BridgeGame.class::isInstance)
        .map(game -> ((BridgeGame) game).board())
        .filter(board -> board.deal().isComplete());
  }

  /** Plays at the level that a cell of the grid makes. */
  static void play(Desk desk, TrickTable table, Seat declarer, Strain strain) {
    int level = Math.max(1, table.tricks(declarer, strain) - Contract.BOOK);
    play(desk, new Typed(new Contract(level, strain, Doubling.UNDOUBLED), declarer));
  }

  private static void play(Desk desk, Typed typed) {
    recorded(desk)
        .map(board -> new BridgeGame(board.inContract(typed.contract(), typed.declarer()), 1))
        .ifPresent(game -> desk.move(_ -> Cursor.atStart(game)));
  }

  static void ask(Desk desk) {
    var dialog =
        new InputDialog(
            desk.shell(),
            "Play Another Contract",
            EXAMPLE,
            "",
            text -> parse(text).isPresent() ? null : "");
    if (dialog.open() == IDialogConstants.OK_ID) {
      parse(dialog.getValue()).ifPresent(typed -> play(desk, typed));
    }
  }

  private static Optional<Typed> parse(String typed) {
    String text = typed.strip().replace(" by ", " ");
    int last = text.length() - 1;
    Contract contract = last < 0 ? null : Contract.parse(text.substring(0, last));
    Seat declarer = last < 0 ? null : Seat.ofLetter(text.charAt(last));
    if (contract == null || contract.isPassedOut() || declarer == null) {
      return Optional.empty();
    }
    return Optional.of(new Typed(contract, declarer));
  }

  private static boolean isOwn(Desk desk, Game game) {
    return desk.chosen().get().filter(chosen -> chosen.game() != game).isPresent();
  }

  /** The key that ends a tried line, pressed once more, ends the contract too. */
  static void leaveOnKey(Desk desk, Event event) {
    boolean atStart =
        desk.cursor().get().filter(at -> isOwn(desk, at.game()) && !at.isTrying()).isPresent();
    if (atStart && desk.extensions().verb("backToGame").isPressed(event)) {
      event.doit = false;
      desk.move(_ -> Cursor.atStart(desk.chosen().get().orElseThrow().game()));
    }
  }

  /** A game's score, with a line on the way into a contract of the user's, or out of it. */
  static List<Word> withHint(Desk desk, BridgeGame game) {
    List<Word> words = new ArrayList<>(game.score());
    boolean own = isOwn(desk, game);
    if (own || game.board().start() == null && game.board().deal().isComplete()) {
      String hint =
          own
              ? "This is your own contract. Click a card to play it; R returns to the record."
              : "To play this deal, click a cell of the grid or press P.";
      words.add(new Word((words.isEmpty() ? "" : "\n\n") + hint, Word.Role.PUNCTUATION, 0, null));
    }
    return words;
  }
}
