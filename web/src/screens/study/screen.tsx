import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import type { WordQuery } from "tilewise";
import { listWith } from "../../base/built-in.js";
import { counted } from "../../base/phrases.js";
import type { Found } from "../../engine/study.js";
import { engine } from "../../state/engine.js";
import { listOf, tilesOf } from "../../state/lists/choice.js";
import { withoutStruck } from "../../state/lists/struck.js";
import { useAnswer } from "../../ui/answer.js";
import { Button } from "../../ui/controls/controls.js";
import { Figures } from "../../ui/controls/figures.js";
import { Notice } from "../../ui/notice.js";
import { useScene } from "../../ui/use-scene.js";
import { ListNote } from "../../ui/words/list-note.js";
import { Decks, dueToday, useDeckMaker, useDecks } from "./decks.js";
import { HookedWord } from "./hooked-word.js";
import { searchInput } from "./input.js";
import { nameOf, queryOf } from "./query.js";
import { SearchForm } from "./search-form.js";
import "./study.css";

const FIRST_ROWS = 12;
const MORE_ROWS = 200;

function WordTable({ rows, sort }: { rows: Found["rows"]; sort: WordQuery["sort"] }): VNode {
  const measureOf = ({ points = 0, probability, commonness }: Found["rows"][number]): string | number => {
    if (sort !== "probability") return commonness ?? points;
    return probability ? Math.round(1 / probability).toLocaleString("en") : "never";
  };
  const title = sort === "probability" ? "1 draw in" : sort === "commonness" ? "Level" : "Points";
  return (
    <Figures
      titles={["Rank", "Word and hooks", "Alphagram", title]}
      rows={rows.map((row) => [
        row.rank,
        <HookedWord key={row.word} spellings={[row.word]} {...row} />,
        row.alphagram,
        measureOf(row),
      ])}
    />
  );
}

export function Screen(): VNode | null {
  const input = searchInput;
  const tiles = tilesOf(input.now);
  const whole = listWith(listOf(input.now), tiles);
  const list = withoutStruck(whole);
  useScene({ input, link: input.link, list, tiles });
  const query = queryOf(input.now);
  const asked = JSON.stringify(query);
  const [more, setMore] = useState({ asked, shown: FIRST_ROWS });
  const shown = more.asked === asked ? more.shown : FIRST_ROWS;
  const { value, error, isStale } = useAnswer(
    async () => query && { ...(await engine.study.find(list, tiles, query, shown)), sort: query.sort },
    [list, tiles, asked, shown],
  );
  const maker = useDeckMaker(whole, tiles);
  const decks = useDecks();
  const deckSection = useRef<HTMLElement>(null);
  if (!decks) return null;

  return (
    <div class="split study">
      {decks.length > 0 && (
        <button type="button" class="more to-decks" onClick={() => deckSection.current?.scrollIntoView()}>
          Your decks: {dueToday(decks.reduce((sum, { due }) => sum + due, 0)).toLowerCase()}
        </button>
      )}
      <section class="side" aria-label="Search">
        <SearchForm isEmpty={!query} />
        <ListNote input={input} />
        <Notice>{query && (error ?? value?.warning)}</Notice>
        {(!query || error) && (
          <p class="hint">
            ? is any letter, [aeiou] one of those, and [^r] any other. In a pattern, * is any run of letters.
          </p>
        )}
      </section>
      {query && !error && (
        <section class="side found" aria-label="Words found" aria-busy={isStale}>
          <div class="heading">
            <h2 aria-live="polite">{value ? counted(value.count, "word") : "Searching…"}</h2>
            <Button isMain isDisabled={!value?.count || maker.isBusy} onClick={() => maker.make(nameOf(query), query)}>
              Make a deck
            </Button>
          </div>
          {query.baseForms && <p class="hint">Base forms are told by rules, which err now and then.</p>}
          {value && value.count > 0 && <WordTable {...value} />}
          {value && value.count > value.rows.length && (
            <button type="button" class="more" onClick={() => setMore({ asked, shown: value.rows.length + MORE_ROWS })}>
              Show {Math.min(MORE_ROWS, value.count - value.rows.length)} more
            </button>
          )}
        </section>
      )}
      <section ref={deckSection} class="side" aria-label="Decks">
        <Decks decks={decks} maker={maker} />
      </section>
    </div>
  );
}
