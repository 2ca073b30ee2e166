import type { VNode } from "preact";
import "./figures.css";

/** A table with a heading for each column, and the first cell of each row as its own. */
export function Figures({
  titles,
  rows,
}: {
  titles: readonly string[];
  rows: readonly (readonly (string | number | VNode)[])[];
}): VNode {
  return (
    <table class="summary">
      <thead>
        <tr>
          {titles.map((title) => (
            <th key={title} scope="col">
              {title}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([name, ...cells], row) => (
          <tr key={row}>
            <th scope="row">{name}</th>
            {cells.map((cell, column) => (
              <td key={column}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
