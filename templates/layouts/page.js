// Paper cannot unfold a hint.
addEventListener("beforeprint", () => {
  for (const hint of document.querySelectorAll("details.hint:not([open])")) {
    hint.setAttribute("open", "");
    addEventListener("afterprint", () => hint.removeAttribute("open"), { once: true });
  }
});
