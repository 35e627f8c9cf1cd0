package org.kibitz.bridge.diagram;

import java.util.ArrayList;
import java.util.List;
import org.eclipse.jdt.annotation.Nullable;
import org.kibitz.bridge.board.Board;
import org.kibitz.bridge.board.MadeCall;
import org.kibitz.bridge.rules.Call;
import org.kibitz.bridge.rules.Card;
import org.kibitz.bridge.rules.Cards;
import org.kibitz.bridge.rules.Deal;
import org.kibitz.bridge.rules.Position;
import org.kibitz.bridge.rules.Seat;
import org.kibitz.bridge.rules.Side;
import org.kibitz.bridge.rules.Suit;
import org.kibitz.bridge.rules.Trick;
import org.kibitz.bridge.solver.TrickTable;
import org.kibitz.notation.diagram.Ink;
import org.kibitz.notation.diagram.Picture;
import org.kibitz.notation.diagram.Shape;
import org.kibitz.notation.diagram.Shape.Anchor;
import org.kibitz.notation.diagram.TextWidth;

/**
 * Draws a card table: four hands round the trick, with the board, the auction and the tricks won in
 * the corners. The spot of a card is its {@link Card#index()}.
 */
public final class TablePicture {
  /** The spot of a seat's name is this plus the seat's ordinal. */
  public static final int FIRST_SEAT_SPOT = 100;

  /** The spot of a call is this plus its place in the auction. */
  public static final int FIRST_CALL_SPOT = 200;

  /** The spot of a cell of the grid is this plus four times its strain's ordinal and its seat's. */
  public static final int FIRST_GRID_SPOT = 1000;

  private static final double MARGIN = 12;
  private static final double CELL_WIDTH = 250;
  private static final double CELL_HEIGHT = 196;
  private static final double TRICK_HEIGHT = 156;
  private static final double HEIGHT = 2 * CELL_HEIGHT + TRICK_HEIGHT + 4 * MARGIN - 8;

  /** The side hands reach above and below the trick, and leave this much to each corner. */
  private static final double CORNER_HEIGHT = (HEIGHT - CELL_HEIGHT) / 2 - 2 * MARGIN;

  private static final double BAR_HEIGHT = 24;
  private static final double CARD_WIDTH = 34;
  private static final double CARD_HEIGHT = 40;
  private static final double CARD_GAP = 2;
  private static final double PLAYED_WIDTH = 52;
  private static final double PLAYED_HEIGHT = 66;
  private static final double CALL_HEIGHT = 24;
  private static final double MIN_CALL_HEIGHT = 13;
  private static final int MAX_NAME_LENGTH = 17;

  private final Scene scene;
  private final Board board;
  private final List<Shape> shapes = new ArrayList<>();

  private TablePicture(Scene scene) {
    this.scene = scene;
    this.board = scene.board();
  }

  /** The picture of a scene. */
  public static Picture draw(Scene scene) {
    return draw(scene, null);
  }

  /** The picture of a scene, with the deal's double-dummy grid and par if a table is given. */
  public static Picture draw(Scene scene, @Nullable TrickTable tricks) {
    var table = new TablePicture(scene);
    table.box(0, 0, left(3), HEIGHT, 12, Ink.CLOTH);
    Seat bottom = scene.bottom();
    table.hand(bottom.partner(), left(1), top(0));
    table.hand(bottom.next(), left(0), top(1));
    table.hand(bottom.plus(-1), left(2), top(1));
    table.hand(bottom, left(1), top(2));
    table.trick(left(3) / 2, HEIGHT / 2);
    table.conditions(left(0) + MARGIN, top(0) + MARGIN);
    table.auction(left(2) + MARGIN, top(0));
    table.standing(left(2) + MARGIN, HEIGHT - MARGIN);
    String description = scene.description();
    if (tricks != null) {
      GridPicture.draw(
          scene.board(), tricks, left(0), HEIGHT - MARGIN - CORNER_HEIGHT, table.shapes);
      description += GridPicture.description(scene.board(), tricks);
    }
    return new Picture(left(3), HEIGHT, table.shapes, description);
  }

  private static double left(int column) {
    return MARGIN + column * (CELL_WIDTH + MARGIN);
  }

  private static double top(int row) {
    return MARGIN + row * (HEIGHT - 2 * MARGIN - CELL_HEIGHT) / 2;
  }

  private static Ink ink(Suit suit) {
    return suit.isRed() ? Ink.CARD_RED : Ink.CARD_BLACK;
  }

  private static String rank(Card card) {
    return card.rank() == Card.TEN ? "10" : String.valueOf(card.rankLetter());
  }

  private void box(double x, double y, double width, double height, double radius, Ink fill) {
    shapes.add(new Shape.Box(x, y, width, height, radius, fill, Ink.NONE));
  }

  private void label(
      double x, double y, String text, double size, Anchor anchor, boolean bold, Ink ink) {
    if (!text.isEmpty()) {
      shapes.add(new Shape.Label(x, y, text, size, anchor, bold, ink));
    }
  }

  private void hand(Seat seat, double x, double y) {
    boolean open = scene.shows(seat);
    nameBar(seat, x, y, open);
    if (!open) {
      int count = Cards.count(scene.hand(seat));
      for (int card = 0; card < count; card++) {
        shapes.add(
            new Shape.Box(
                x + card * 15,
                y + BAR_HEIGHT + 8,
                PLAYED_WIDTH,
                PLAYED_HEIGHT,
                5,
                Ink.CARD_BACK,
                Ink.CARD));
      }
      return;
    }
    for (Suit suit : Suit.ALL) {
      double rowTop = y + BAR_HEIGHT + 4 + suit.ordinal() * (CARD_HEIGHT + CARD_GAP);
      List<Card> cards = Cards.list(scene.hand(seat) & suit.cards());
      // A long suit gets narrower cards rather than overlapping ones, whose values would be hidden.
      double pitch =
          Math.min(CARD_WIDTH + CARD_GAP, (CELL_WIDTH + CARD_GAP) / Math.max(1, cards.size()));
      for (int place = 0; place < cards.size(); place++) {
        held(seat, cards.get(place), x + place * pitch, rowTop, pitch - CARD_GAP);
      }
    }
  }

  private void nameBar(Seat seat, double x, double y, boolean open) {
    double middle = y + BAR_HEIGHT / 2;
    boolean toPlay = seat == scene.turn();
    Ink text = toPlay ? Ink.CARD_BLACK : Ink.CLOTH_TEXT;
    box(x, y, CELL_WIDTH, BAR_HEIGHT, 5, toPlay ? Ink.CARD_MARKED : Ink.CLOTH_SHADE);
    box(x, y, BAR_HEIGHT, BAR_HEIGHT, 5, board.isVulnerable(seat) ? Ink.CARD_RED : Ink.CARD);
    label(
        x + BAR_HEIGHT / 2,
        middle,
        "" + seat.letter(),
        16,
        Anchor.MIDDLE,
        true,
        board.isVulnerable(seat) ? Ink.CARD : Ink.CARD_BLACK);
    String name = board.player(seat).isEmpty() ? seat.title() : board.player(seat);
    label(
        x + BAR_HEIGHT + 7,
        middle,
        TextWidth.fit(name, MAX_NAME_LENGTH),
        15,
        Anchor.START,
        false,
        text);
    if (open && Cards.count(board.deal().hand(seat)) == Deal.TRICKS) {
      label(
          x + CELL_WIDTH - 7,
          middle,
          Cards.points(board.deal().hand(seat)) + " HCP",
          14,
          Anchor.END,
          false,
          text);
    }
    shapes.add(new Shape.Spot(x, y, CELL_WIDTH, BAR_HEIGHT, FIRST_SEAT_SPOT + seat.ordinal()));
  }

  private void held(Seat seat, Card card, double x, double y, double width) {
    Position position = scene.step().position();
    boolean idle = position != null && seat == scene.turn() && !position.isLegal(card);
    double middle = x + width / 2;
    double scale = Math.min(1, width / 30);
    shapes.add(
        new Shape.Box(x, y, width, CARD_HEIGHT, 4, idle ? Ink.CARD_IDLE : Ink.CARD, Ink.CARD_EDGE));
    if (scene.values().containsKey(card)) {
      String face = rank(card) + (width < CARD_WIDTH ? "" : card.suit().symbol());
      label(
          middle,
          y + 12,
          face,
          (face.length() > 2 ? 13 : 17) * scale,
          Anchor.MIDDLE,
          true,
          ink(card.suit()));
      box(x + 2, y + 22, width - 4, 16, 3, scene.isBest(card) ? Ink.CARD_GOOD : Ink.CARD_RED);
      label(middle, y + 30, scene.valueText(card), 14 * scale, Anchor.MIDDLE, true, Ink.CARD);
    } else {
      label(middle, y + 12, rank(card), 20 * scale, Anchor.MIDDLE, true, ink(card.suit()));
      label(
          middle,
          y + 30,
          "" + card.suit().symbol(),
          19 * scale,
          Anchor.MIDDLE,
          false,
          ink(card.suit()));
    }
    shapes.add(new Shape.Spot(x, y, width, CARD_HEIGHT, card.index()));
  }

  private void trick(double x, double y) {
    box(x - CELL_WIDTH / 2, y - TRICK_HEIGHT / 2, CELL_WIDTH, TRICK_HEIGHT, 10, Ink.CLOTH_SHADE);
    int[] across = {0, -1, 0, 1};
    int[] down = {1, 0, -1, 0};
    for (int place = 0; place < Trick.SIZE; place++) {
      Seat seat = scene.bottom().plus(place);
      Card card = scene.played(seat);
      if (card != null) {
        double middle = x + across[place] * (PLAYED_WIDTH + 10);
        double top = y + down[place] * (PLAYED_HEIGHT / 2 + 4) - PLAYED_HEIGHT / 2;
        if (seat == scene.winner()) {
          box(
              middle - PLAYED_WIDTH / 2 - 4,
              top - 4,
              PLAYED_WIDTH + 8,
              PLAYED_HEIGHT + 8,
              9,
              Ink.CARD_MARKED);
        }
        shapes.add(
            new Shape.Box(
                middle - PLAYED_WIDTH / 2,
                top,
                PLAYED_WIDTH,
                PLAYED_HEIGHT,
                6,
                Ink.CARD,
                Ink.CARD_EDGE));
        label(middle, top + 19, rank(card), 27, Anchor.MIDDLE, true, ink(card.suit()));
        label(
            middle,
            top + 47,
            "" + card.suit().symbol(),
            29,
            Anchor.MIDDLE,
            false,
            ink(card.suit()));
      }
    }
  }

  private void conditions(double x, double y) {
    label(
        x,
        y + 4,
        TextWidth.fit(Captions.number(board), 14),
        24,
        Anchor.START,
        true,
        Ink.CLOTH_TEXT);
    label(x, y + 36, Captions.dealer(board), 17, Anchor.START, false, Ink.CLOTH_TEXT);
    label(x, y + 60, Captions.vulnerable(board), 17, Anchor.START, false, Ink.CLOTH_TEXT);
  }

  /** An auction too long for its corner shows its last rounds. */
  private void auction(double x, double y) {
    List<MadeCall> calls = board.calls();
    if (calls.isEmpty()) {
      return;
    }
    int offset = Captions.column(calls.getFirst().seat());
    int rounds = (offset + calls.size() + 3) / 4;
    double room = CORNER_HEIGHT - BAR_HEIGHT - 6;
    int shown = Math.min(rounds, (int) (room / MIN_CALL_HEIGHT));
    double height = Math.min(CALL_HEIGHT, room / shown);
    double width = (CELL_WIDTH - MARGIN) / 4;
    box(x, y, 4 * width, BAR_HEIGHT + shown * height + 6, 6, Ink.CARD);
    for (Seat seat : Seat.ALL) {
      double left = x + Captions.column(seat) * width;
      box(
          left + 2,
          y + 2,
          width - 4,
          BAR_HEIGHT - 4,
          4,
          board.isVulnerable(seat) ? Ink.CARD_RED : Ink.CARD_IDLE);
      label(
          left + width / 2,
          y + BAR_HEIGHT / 2,
          seat.title(),
          14,
          Anchor.MIDDLE,
          true,
          board.isVulnerable(seat) ? Ink.CARD : Ink.CARD_BLACK);
    }
    for (int index = Math.max(0, 4 * (rounds - shown) - offset); index < calls.size(); index++) {
      int place = index + offset;
      call(
          index,
          x + place % 4 * width,
          y + BAR_HEIGHT + 2 + (place / 4 - rounds + shown) * height,
          width,
          height);
    }
  }

  private void call(int index, double x, double y, double width, double height) {
    MadeCall made = board.calls().get(index);
    if (made.remarks().alert()) {
      box(x + 4, y + 1, width - 8, height - 2, 4, Ink.CARD_MARKED);
    }
    Ink ink = Captions.isRed(made.call()) ? Ink.CARD_RED : Ink.CARD_BLACK;
    label(
        x + width / 2,
        y + height / 2,
        Captions.call(made),
        Math.min(17, height - 2),
        Anchor.MIDDLE,
        made.call() != Call.PASS,
        ink);
    shapes.add(new Shape.Spot(x, y, width, height, FIRST_CALL_SPOT + index));
  }

  /** The contract and the tricks won, upwards from a line. */
  private void standing(double x, double bottom) {
    Position position = scene.step().position();
    String contract = Captions.contract(board).replace("Contract ", "");
    label(
        x, bottom - (position == null ? 16 : 72), contract, 24, Anchor.START, true, Ink.CLOTH_TEXT);
    if (position != null) {
      for (Side side : Side.values()) {
        label(
            x,
            bottom - 40 + side.ordinal() * 24,
            Captions.tricks(position, side),
            17,
            Anchor.START,
            false,
            Ink.CLOTH_TEXT);
      }
    }
  }
}
