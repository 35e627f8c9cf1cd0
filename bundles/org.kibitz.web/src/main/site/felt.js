// Draws the card table: four hands round the trick.
import { SEATS, SUITS, byId, cardName, classes, element, fill, symbol } from "./dom.js";

const PLACES = ["left", "top", "right", "bottom"];
const CARDS_A_NARROW_ROW = 5;

function face(card) {
  return [
    element("span", { class: "rank" }, card[1]),
    element("span", { class: "pip" }, symbol(card[0])),
  ];
}

const holding = (cards, suit) => cards.filter((card) => card[0] === suit);
const isRed = (card) => "HD".includes(card[0]);

function stillCard(card, flags) {
  return element(
    "span",
    {
      class: classes({ card: true, red: isRed(card), ...flags }),
      role: "img",
      "aria-label": cardName(card),
    },
    face(card),
  );
}

function playableCard(card, viewer) {
  const value = viewer.values?.[card];
  const verdict = value?.cost ? `costs ${value.cost}` : "best";
  const label = cardName(card) + (value ? `, ${verdict}, declarer takes ${value.tricks}` : "");
  return element(
    "button",
    {
      class: classes({ card: true, red: isRed(card), next: card === viewer.line[viewer.at] }),
      "data-key": `play ${card}`,
      "aria-label": label,
      title: label,
      click: () => viewer.play(card),
    },
    face(card),
    Boolean(value) &&
      element("span", { class: `value ${value.cost ? "bad" : "good"}` }, value.tricks),
  );
}

function hand(seat, place, viewer) {
  const { title, name, points, vulnerable } = viewer.board.seats[seat];
  const position = viewer.position();
  const cards = (position ?? viewer.board).hands[seat];
  const onTurn = position?.turn === seat;
  const draw = (card) =>
    onTurn && position.legal.includes(card)
      ? playableCard(card, viewer)
      : stillCard(card, { idle: onTurn });
  const dealt = viewer.board.hands[seat];
  return element(
    "div",
    { class: `hand ${place}`, role: "group", "aria-label": title },
    element(
      "div",
      { class: classes({ plate: true, turn: onTurn }) },
      element(
        "b",
        {
          class: classes({ seat: true, vulnerable }),
          title: title + (vulnerable ? ", vulnerable" : ""),
        },
        seat,
      ),
      element("span", { class: "name", title: name }, name || title),
      element("span", { class: "points" }, dealt.length > 0 ? `${points} HCP` : "unknown"),
    ),
    element(
      "div",
      { class: "suits" },
      SUITS.map((suit) =>
        element(
          "div",
          {
            class: classes({ suit: true, long: holding(dealt, suit).length > CARDS_A_NARROW_ROW }),
          },
          holding(cards, suit).map(draw),
        ),
      ),
    ),
  );
}

export function drawFelt(viewer) {
  const { declarer } = viewer.board;
  const turn = viewer.declarerSouth && declarer ? SEATS.length - 1 - SEATS.indexOf(declarer) : 0;
  const place = (seat) => PLACES[(SEATS.indexOf(seat) + turn) % PLACES.length];
  const position = viewer.position();
  fill(
    byId("felt"),
    SEATS.map((seat) => hand(seat, place(seat), viewer)),
    element(
      "div",
      { class: "trick", role: "group", "aria-label": "The trick" },
      (position?.trick ?? []).map(({ seat, card }) =>
        stillCard(card, { [place(seat)]: true, winner: seat === position.winner }),
      ),
    ),
  );
}
