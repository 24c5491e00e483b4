// Sets the problem as large as the sheet allows, and the address in one line.

/** @param {string} id @param {number} largest @param {(element: HTMLElement) => boolean} fits */
function shrink(id, largest, fits) {
  const element = document.getElementById(id);
  for (let zoom = largest; element && zoom > 0.1; zoom *= 0.97) {
    element.style.zoom = String(zoom);
    if (element.scrollWidth <= element.clientWidth && fits(element)) return;
  }
}

addEventListener("load", () => {
  shrink("address", 1, () => true);
  shrink("text", 2.4, (text) => text.getBoundingClientRect().height <= (text.parentElement?.clientHeight ?? 0));
});
