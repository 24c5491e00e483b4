// Makes the elements of the game.

/** @template {keyof HTMLElementTagNameMap} Tag @param {Element} parent @param {Tag} tag */
export function add(parent, tag, className = "", text = "") {
  const element = parent.appendChild(document.createElement(tag));
  if (className) element.className = className;
  element.textContent = text;
  return element;
}

/** The second click of a double click is not passed on. @param {HTMLElement} element @param {() => void} action */
export function onPress(element, action) {
  element.addEventListener("click", (event) => {
    if (event.detail < 2 && element.getAttribute("aria-disabled") !== "true") action();
  });
}

/** @param {Element} parent @param {string} text @param {() => void} action */
export function addButton(parent, text, action, className = "") {
  const button = add(parent, "button", className, text);
  button.type = "button";
  onPress(button, action);
  return button;
}
