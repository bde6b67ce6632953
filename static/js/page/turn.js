// When the turn passes to a row that is out of sight, the table scrolls to it.

let acting = null;

export function showWhoseTurn() {
  const row = document.querySelector("#table .acting");
  if (row?.id === acting) return;
  acting = row?.id;
  row?.scrollIntoView({ block: "nearest" });
}
