// Adds sorting and searching to the table of scores.

const body = /** @type {HTMLTableSectionElement} */ (document.querySelector(".scores tbody"));
const search = /** @type {HTMLInputElement} */ (document.getElementById("search"));
const shown = /** @type {HTMLOutputElement} */ (document.getElementById("shown"));
const headings = [...document.querySelectorAll(".scores thead th")];
const rows = [...body.rows];
const collator = new Intl.Collator(undefined, { numeric: true });

/**
 * @param {string} text
 * @returns {string}
 */
function folded(text) {
  return text
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .toLowerCase();
}

/** @returns {void} */
function filter() {
  const wanted = folded(search.value).split(/[\s,]+/);
  for (const row of rows) {
    const words = folded(row.dataset.words ?? "");
    row.hidden = !wanted.every((word) => words.includes(word));
    document.getElementById(`student${row.dataset.student}`)?.toggleAttribute("hidden", row.hidden);
  }
  shown.value = search.value ? `${rows.filter((row) => !row.hidden).length} of ${rows.length}` : "";
}

/**
 * @param {HTMLTableCellElement} first
 * @param {HTMLTableCellElement} second
 * @returns {number}
 */
function compare(first, second) {
  if (first.dataset.order) return Number(first.dataset.order) - Number(second.dataset.order);
  return collator.compare(first.textContent ?? "", second.textContent ?? "");
}

/**
 * @param {number} column
 * @returns {void}
 */
function sortBy(column) {
  const direction = headings[column].ariaSort === "ascending" ? -1 : 1;
  for (const heading of headings) heading.ariaSort = null;
  headings[column].ariaSort = direction === 1 ? "ascending" : "descending";
  rows.sort((first, second) => direction * compare(first.cells[column], second.cells[column]));
  body.append(...rows);
}

for (const [column, heading] of headings.entries()) {
  const button = document.createElement("button");
  button.append(...heading.childNodes);
  button.addEventListener("click", () => sortBy(column));
  heading.append(button);
}
search.addEventListener("input", filter);
search.parentElement?.removeAttribute("hidden");

// A link may lead to a student who is folded away, or whom the search hides.
document.addEventListener("click", ({ target }) => {
  const link = target instanceof Element ? target.closest("a") : null;
  const details = document.getElementById(link?.hash.slice(1) ?? "")?.closest("details");
  details?.removeAttribute("hidden");
  details?.setAttribute("open", "");
});
