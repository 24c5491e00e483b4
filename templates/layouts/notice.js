// Sets the problem as large as the sheet allows.
addEventListener("load", () => {
  const [room, text] = [document.getElementById("room"), document.getElementById("text")];
  if (!room || !text) return;
  const fits = () => text.getBoundingClientRect().height <= room.clientHeight && text.scrollWidth <= text.clientWidth;
  for (let zoom = 2.4; zoom > 0.1; zoom *= 0.97) {
    text.style.zoom = String(zoom);
    if (fits()) return;
  }
});
