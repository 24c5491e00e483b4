// Reloads the preview when `nimpress serve` has built again.
(() => {
  const { version, path = "" } = document.currentScript?.dataset ?? {};
  setInterval(async () => {
    const latest = await fetch(path).then((response) => response.text(), () => version);
    if (latest !== version) location.reload();
  }, 400);
})();
