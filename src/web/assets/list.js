// The list of problems: asks the server again as the filter changes.

import { find } from "./dom.js";

const form = find("#filter", HTMLFormElement);
let latest = 0;

form.addEventListener("input", async () => {
  const turn = ++latest;
  const address = `?${new URLSearchParams([...new FormData(form)].map(([name, value]) => [name, String(value)]))}`;
  const page = await fetch(address).then(
    (response) => response.text(),
    () => "",
  );
  if (turn !== latest) return;
  const found = new DOMParser().parseFromString(page, "text/html").querySelector("#found");
  // Going there in full shows what went wrong.
  if (!found) return form.submit();
  find("#found", HTMLElement).replaceWith(found);
  history.replaceState(null, "", address);
});
