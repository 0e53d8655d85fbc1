// What a page shows or says, and which of it is cut off. Playwright evaluates this expression.
() => {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) {
    const { data, parentElement } = walker.currentNode;
    if (data.trim() && !parentElement.closest("noscript, #languages")) texts.push(walker.currentNode);
  }
  const labels = ["aria-label", "title", "alt", "data-done"].flatMap((name) =>
    Array.from(document.querySelectorAll(`[${name}]`), (element) => element.getAttribute(name)),
  );

  const isOutside = (inner, outer, scrolls) =>
    inner.left < outer.left - 1 ||
    inner.right > outer.right + 1 ||
    (!scrolls && (inner.top < outer.top - 4 || inner.bottom > outer.bottom + 4));

  function isCutOff(text) {
    const element = text.parentElement;
    const isShown = element.checkVisibility({ visibilityProperty: true });
    if (!isShown || element.closest(".unseen, .cell, svg")) return false;
    const range = new Range();
    range.selectNode(text);
    const box = range.getBoundingClientRect();
    const screen = new DOMRect(0, -scrollY, document.documentElement.clientWidth, innerHeight);
    if (box.width && isOutside(box, screen, !element.closest("#game"))) return true;
    for (let holder = element; box.width && holder; holder = holder.parentElement) {
      const holds = holder.matches("button, .button, .control, .option, .card, .bar, .segments > *");
      if (!holds && getComputedStyle(holder).overflow === "visible") continue;
      if (holder.matches(".brushes")) return false;
      if (isOutside(box, holder.getBoundingClientRect(), holder.matches("dialog"))) return true;
    }
    return false;
  }

  const description = document.querySelector("meta[name=description]").content;
  return {
    words: [document.title, description, ...texts.map(({ data }) => data), ...labels],
    cutOff: texts.filter(isCutOff).map(({ data }) => data.trim()),
  };
};
