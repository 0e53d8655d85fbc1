// What axe finds in either theme. Playwright evaluates this expression.
async () => {
  // Most of a screen repeats itself or an earlier one, and axe is slow. So an element is checked
  // only if none was before with the same attributes and the same ancestors, numbers apart.
  function isNew(kind) {
    if (sessionStorage[kind]) return false;
    sessionStorage[kind] = sessionStorage.length + 1;
    return true;
  }
  const describe = ({ name, value }) =>
    name + (/label|href|title/.test(name) || value.length > 40 ? "" : value.replace(/\d+/g, ""));
  const exclude = [];
  function holdsNews(element, parent) {
    if (element.closest("[hidden], dialog:not([open])")) return false;
    const traits = [element.checkVisibility(), Boolean(element.textContent.trim())];
    const kind = [parent, element.tagName, traits, Array.from(element.attributes, describe)].join();
    const isFirst = isNew(kind);
    const old = [...element.children].filter((child) => !holdsNews(child, sessionStorage[kind]));
    if (!isFirst && old.length === element.children.length) return false;
    exclude.push(...old);
    return true;
  }
  const old = [...document.body.children].filter((part) => !holdsNews(part, 0));
  exclude.push(...old);
  if (!isNew(location.pathname) && old.length === document.body.children.length) return [];

  const found = [];
  // The themes differ in colour alone, so one of them needs only the rules about colour.
  for (const [theme, options] of Object.entries({
    dark: { runOnly: ["color-contrast", "link-in-text-block"] },
    light: { rules: { "target-size": { enabled: true } } },
  })) {
    document.documentElement.dataset.theme = theme;
    const { violations } = await axe.run({ exclude }, { ...options, resultTypes: ["violations"] });
    for (const { id, nodes } of violations)
      found.push(`${location.href} ${theme} ${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
  }
  return found;
};
