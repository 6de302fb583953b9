export const $ = (id) => document.getElementById(id);

// Says something that must not be missed, until it is dismissed.
export function notify(text) {
  $("notice").firstElementChild.textContent = text;
  $("notice").hidden = !text;
}
$("notice").lastElementChild.onclick = () => notify("");
