// Draws what stands round the card table.
import {
  SEATS,
  byId,
  cardName,
  cardText,
  classes,
  element,
  fill,
  symbol,
  withSuits,
} from "./dom.js";

const BOOK = 6;
const ROLES = { lead: "On lead", declarer: "As declarer", defence: "In defence" };

function table(headings, rows) {
  return element(
    "table",
    {},
    element(
      "thead",
      {},
      element(
        "tr",
        {},
        headings.map((h) => element("th", { scope: "col" }, h)),
      ),
    ),
    element(
      "tbody",
      {},
      rows.map((cells) => element("tr", {}, cells)),
    ),
  );
}

const rowHeading = (text) => element("th", { scope: "row" }, text);
const paragraph = (text) => element("p", {}, withSuits(text));
const waiting = (text) => element("p", { class: "waiting" }, text);

/** Phrases with dots between, each of which breaks across lines only if it must. */
function phrases(texts) {
  const all = texts.filter(Boolean).flatMap((text) => text.split(" · "));
  return all.map((text, index) => [index > 0 && " · ", element("span", { class: "phrase" }, text)]);
}

/** An action that shows on the card table, which on a phone has scrolled out of sight. */
const onFelt = (action) => () => {
  action();
  byId("felt").scrollIntoView({ block: "nearest" });
};

/** Fills a panel under its heading, or hides it if there is nothing to show. */
function panel(id, shown, content) {
  byId(id).parentElement.hidden = !shown;
  fill(byId(id), shown && content());
}

export function drawRecord({ board }) {
  fill(byId("headline"), withSuits(board.result || board.contract || "Hand record"));
  fill(byId("captions"), phrases([...board.captions, board.conditions]));
  const problems = [...board.problems, board.shortfall].filter(Boolean);
  panel("problems", problems.length > 0, () => problems.map(paragraph));
  panel("commentary", board.commentary.some(Boolean), () => board.commentary.map(paragraph));
  panel("auction", board.auction.length > 0, () => auction(board));
}

function auction(board) {
  const notes = [];
  const cells = [];
  for (const { column, text, alert, note } of board.auction) {
    while (cells.length % SEATS.length !== column) {
      cells.push(element("td"));
    }
    const mark = note ? notes.push(note) : alert && "!";
    cells.push(
      element("td", { title: note || false }, withSuits(text), mark && element("sup", {}, mark)),
    );
  }
  const rows = [];
  while (cells.length > 0) {
    rows.push(cells.splice(0, SEATS.length));
  }
  const headings = SEATS.map((seat) => {
    const { title, vulnerable } = board.seats[seat];
    return element("span", { class: classes({ red: vulnerable }) }, title);
  });
  return [
    table(headings, rows),
    notes.length > 0 &&
      element(
        "ol",
        { class: "notes" },
        notes.map((note) => element("li", {}, withSuits(note))),
      ),
  ];
}

export function drawSolution(viewer) {
  const { board, solution } = viewer;
  const strains = ["NT", "S", "H", "D", "C"];
  const cell = (seat, strain) => {
    const tricks = solution?.tricks[seat][strain];
    return element(
      "td",
      {},
      element(
        "button",
        {
          class: classes({ makes: tricks > BOOK }),
          disabled: !solution && "",
          title: `Play ${symbol(strain)} by ${board.seats[seat].title}`,
          "data-key": `cell ${seat} ${strain}`,
          click: onFelt(() => viewer.playIn(seat, strain, tricks)),
        },
        tricks ?? "·",
      ),
    );
  };
  panel("solution", board.solvable, () => [
    table(
      ["Declarer", ...strains.map((strain) => withSuits(symbol(strain)))],
      ["N", "S", "E", "W"].map((seat) => [
        rowHeading(board.seats[seat].title),
        strains.map((strain) => cell(seat, strain)),
      ]),
    ),
    solution ? par(solution) : waiting("Solving…"),
  ]);
}

function par(solution) {
  return solution.par
    ? element("p", { id: "par" }, element("b", {}, "Par "), withSuits(solution.par.text))
    : element("p", { class: "dim" }, "Par needs a full deal and its vulnerability.");
}

export function drawPlay(viewer) {
  const { board, analysis, line } = viewer;
  panel("tricks", line.length > 0, () => table(["Trick", ...SEATS, "Makes"], trickRows(viewer)));
  panel("errors", Boolean(board.declarer), () =>
    analysis
      ? [paragraph(analysis.summary), mistakes(viewer), line.length > 0 && losses(viewer)]
      : waiting("Analysing…"),
  );
}

function trickRows(viewer) {
  const rows = [];
  for (let first = 0; first < viewer.line.length; first += SEATS.length) {
    const end = Math.min(first + SEATS.length, viewer.line.length);
    const cells = SEATS.map(() => element("td"));
    for (let index = first; index < end; index++) {
      cells[SEATS.indexOf(viewer.positions[index].turn)].append(playedCard(viewer, index));
    }
    const makes = element("td", { class: "dim" }, viewer.analysis?.trace[end] ?? "");
    rows.push([rowHeading(rows.length + 1), cells, makes]);
  }
  return rows;
}

function playedCard(viewer, index) {
  const card = viewer.line[index];
  const verdict = viewer.analysis?.cards[index];
  const place = index % SEATS.length;
  const winner = viewer.positions[index - place + SEATS.length]?.winner;
  return element(
    "button",
    {
      class: classes({
        led: place === 0,
        won: winner === viewer.positions[index].turn,
        costly: verdict?.cost,
        tried: index >= viewer.recordedCards(),
      }),
      "aria-current": index === viewer.at && "step",
      "aria-label": verdict?.mistake ?? cardName(card),
      title: verdict?.mistake ?? false,
      // The arrow keys move through the cards, so Tab need not stop at all 52.
      tabindex: index === viewer.at ? 0 : -1,
      "data-key": `card ${index}`,
      click: onFelt(() => viewer.goTo(index)),
    },
    withSuits(cardText(card)),
    verdict?.cost > 0 && element("sup", {}, `−${verdict.cost}`),
  );
}

function mistakes(viewer) {
  const item = ({ mistake }, index) =>
    Boolean(mistake) &&
    element(
      "li",
      {},
      element(
        "button",
        {
          "aria-current": index === viewer.at && "step",
          "data-key": `mistake ${index}`,
          click: onFelt(() => viewer.goTo(index)),
        },
        withSuits(mistake),
      ),
    );
  return element("ul", { class: "mistakes" }, viewer.analysis.cards.map(item));
}

function losses({ board, analysis }) {
  const row = (seat) => [
    rowHeading(board.seats[seat].name || board.seats[seat].title),
    Object.keys(ROLES).map((role) => {
      const lost = analysis.lost[seat][role];
      return element("td", { class: lost ? "lost" : "dim" }, lost || "–");
    }),
  ];
  return table(["Tricks lost", ...Object.values(ROLES)], SEATS.map(row));
}

export function drawControls(viewer) {
  const { board, line, at, analysis } = viewer;
  const position = viewer.position();
  byId("controls").hidden = !position;
  byId("first").disabled = byId("back").disabled = at === 0;
  byId("last").disabled = byId("forward").disabled = at === line.length;
  byId("best").disabled = !position?.turn;
  byId("undo").disabled = byId("recorded").disabled = viewer.history.length === 0;
  byId("turn").setAttribute("aria-pressed", viewer.declarerSouth);
  const advice = board.solvable ? " Pick a cell of the table to play a contract." : "";
  const status = position
    ? [
        position.turn && `${board.seats[position.turn].title} to play`,
        position.tricks,
        analysis && position.turn && `Declarer can make ${analysis.trace[at]}`,
      ]
    : [`There is no play to follow: ${board.obstacle}.${advice}`];
  fill(byId("status"), phrases(status));
}
